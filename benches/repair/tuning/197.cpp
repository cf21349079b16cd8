#include <cstdio>
#include <cstdlib>
#include <cstring>
#define MAXT 110
#define MAXN 35

int n, code[MAXT + 5];
char pic[MAXN][MAXN];

void rotateAll()
{
    for (int i = 0; i < n; i++)
        for (char *p = pic[i]; *p; p++)
            *p = strchr("NEWSN", *p)[1];
}

void forced(int &x, int &y)
{
    char c = pic[x][y];
    x += (c == 'S' && x < n - 1) - (c == 'N' && x > 0);
    y += (c == 'E' && y < n - 1) - (c == 'W' && y > 0);
}

int main()
{
    int cas = 1;
    while (scanf("%d", &n), n)
    {
        for (int i = 0; i < n; i++) scanf("%s", pic[i]);
        int x = 0, y = 0, ex = n - 1, ey = n - 1, flag = 0, t;
        for (t = 0; t <= MAXT; t++)
        {
            if (x == ex && y == ey) { flag = 1; break; }
            code[t] = x + 30 * (y + 30 * (ex + 30 * ey));
            for (int i = t % 4; i < t && !flag; i += 4)
                if (code[i] == code[t]) flag = 2;
            if (flag) break;
            forced(x, y);
            if (abs(ey - y) < abs(ex - x)) x += ex > x ? 1 : -1;
            else if (ey != y) y += ey > y ? 1 : -1;
            forced(ex, ey);
            rotateAll();
        }
        printf("Case %d:\n", cas++);
        if (flag == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (flag == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
