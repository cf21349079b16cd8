#include <stdio.h>
#include <string.h>
#include <vector>
using namespace std;

char g[40][40];
int n, flag;
struct Rec { int a, b, c, d, ph; };

void change()
{
    for (int i = 1; i < n; i++)
        for (int j = 1; j < n; j++)
        {
            if (g[i][j] == 'E') g[i][j] = 'W';
            else if (g[i][j] == 'W') g[i][j] = 'S';
            else if (g[i][j] == 'S') g[i][j] = 'N';
            else g[i][j] = 'E';
        }
}

void go(int &x, int &y, char d)
{
    switch (d)
    {
    case 'E': if (y < n) y++; break;
    case 'W': if (y > 1) y--; break;
    case 'S': if (x < n) x++; break;
    case 'N': if (x > 1) x--; break;
    }
}

int main()
{
    int ca = 1;
    while (scanf("%d", &n) == 1 && n != 0)
    {
        for (int i = 1; i <= n; i++) scanf("%s", g[i] + 1);
        vector<Rec> v;
        int sx = 1, sy = 1, ex = n, ey = n, step;
        for (step = 0; step <= 100; step++)
        {
            if (sx == ex && sy == ey) { flag = 1; break; }
            bool same = false;
            for (size_t i = 0; i < v.size(); i++)
                if (v[i].a == sx && v[i].b == sy && v[i].c == ex && v[i].d == ey && v[i].ph == step % 4)
                    same = true;
            if (same) { flag = 2; break; }
            Rec r = {sx, sy, ex, ey, step % 4};
            v.push_back(r);
            go(sx, sy, g[sx][sy]);
            int bx = sx, by = sy;
            for (int k = 0; k < 4; k++)
            {
                int x = sx, y = sy;
                go(x, y, "EWNS"[k]);
                if ((x - ex) * (x - ex) + (y - ey) * (y - ey) < (bx - ex) * (bx - ex) + (by - ey) * (by - ey))
                    bx = x, by = y;
            }
            sx = bx; sy = by;
            go(ex, ey, g[ex][ey]);
            change();
        }
        printf("Case %d:\n", ca++);
        if (flag == 1) printf("Get the treasure! At step %d.\n", step);
        else if (flag == 2) printf("Impossible. At step %d.\n", step);
        else printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
