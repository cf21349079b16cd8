#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;

const int MAXN = 33;
int n;
char g[4][MAXN][MAXN];
bool vis[4][900][900];

char turn(char c)
{
    return c == 'E' ? 'W' : c == 'W' ? 'S' : c == 'S' ? 'N' : 'E';
}

void apply(char c, int &x, int &y)
{
    if (c == 'E') y = min(y + 1, n - 1);
    if (c == 'W') y = max(y - 1, 0);
    if (c == 'S') x = min(x + 1, n - 1);
    if (c == 'N') x = max(x - 1, 0);
}

int main()
{
    int kase = 0;
    while (~scanf("%d", &n) && n)
    {
        for (int i = 0; i < n; i++) scanf("%s", g[0][i]);
        for (int k = 1; k < 4; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    g[k][i][j] = turn(g[0][i][j]);
        memset(vis, 0, sizeof(vis));
        int sx = 0, sy = 0, tx = n - 1, ty = n - 1, step;
        printf("Case %d:\n", ++kase);
        for (step = 0; step <= 100; step++)
        {
            if (sx == tx && sy == ty)
            {
                printf("Get the treasure! At step %d.\n", step);
                break;
            }
            bool &v = vis[step % 4][sx * n + sy][tx * n + ty];
            if (v)
            {
                printf("Impossible. At step %d.\n", step);
                break;
            }
            v = true;
            apply(g[step % 4][sx][sy], sx, sy);
            if (abs(sy - ty) >= abs(sx - tx) && sy != ty) apply(sy < ty ? 'E' : 'W', sx, sy);
            else if (sx != tx) apply(sx < tx ? 'S' : 'N', sx, sy);
            apply(g[step % 4][tx][ty], tx, ty);
        }
        if (step == 101) puts("Not sure.");
        puts("");
    }
    return 0;
}
