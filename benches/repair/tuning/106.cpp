#include <cstdio>
#include <cstring>

char a[32][32];
bool used[30][30][30][30][4];
int n;

void carry(int &x, int &y)
{
    char d = a[x][y];
    if (d == 'N' && x != 0) x--;
    if (d == 'S' && x != n - 1) x++;
    if (d == 'W' && y != 0) y--;
    if (d == 'E' && y != n - 1) y++;
}

int len(int x1, int y1, int x2, int y2)
{
    int p = x1 + x2, q = y1 - y2;
    return p * p + q * q;
}

void spin()
{
    for (int i = 0; i < n; i++)
        for (char *p = a[i]; *p; p++)
            *p = *p == 'E' ? 'W' : *p == 'W' ? 'S' : *p == 'S' ? 'N' : 'E';
}

void run()
{
    int x = 0, y = 0, u = n - 1, v = n - 1;
    memset(used, 0, sizeof used);
    for (int t = 0; ; t++)
    {
        if (x == u && y == v) { printf("Get the treasure! At step %d.\n", t); return; }
        if (used[x][y][u][v][t % 4]) { printf("Impossible. At step %d.\n", t); return; }
        used[x][y][u][v][t % 4] = true;
        carry(x, y);
        int now = len(x, y, u, v), gx = 0, gy = 0;
        const int mx[4] = {0, 0, -1, 1}, my[4] = {1, -1, 0, 0};
        for (int k = 0; k < 4; k++)
        {
            int l = len(x + mx[k], y + my[k], u, v);
            if (l < now) now = l, gx = mx[k], gy = my[k];
        }
        x += gx;
        y += gy;
        carry(u, v);
        spin();
    }
}

int main()
{
    int id = 0;
    while (scanf("%d", &n) == 1 && n)
    {
        for (int i = 0; i < n; i++) scanf("%s", a[i]);
        run();
        printf("Case %d:\n", ++id);
        printf("\n");
    }
    return 0;
}
