#include <cstdio>
#include <cstring>
const int N = 32;
int n, mp[N][N];
bool vis[N][N][N][N][4];
int dx[4] = {1, -1, 0, 0};
int dy[4] = {0, 0, 1, -1};
char s[N];

bool check(int x, int y)
{
    return x >= 1 && x <= n && y >= 1 && y <= n;
}
int dis(int a, int b, int c, int d)
{
    return (a - c) * (a - c) + (b - d) * (b - d);
}
int main()
{
    int cas = 1;
    while (scanf("%d", &n) != EOF && n)
    {
        for (int i = 1; i <= n; i++)
        {
            scanf("%s", s + 1);
            for (int j = 1; j <= n; j++)
            {
                if (s[j] == 'S') mp[i][j] = 0;
                else if (s[j] == 'N') mp[i][j] = 1;
                else if (s[j] == 'E') mp[i][j] = 2;
                else mp[i][j] = 3;
            }
        }
        memset(vis, 0, sizeof(vis));
        int sx = 1, sy = 1, tx = n, ty = n;
        int flag = 0, step;
        for (step = 0; step <= 100; step++)
        {
            if (sx == tx && sy == ty) { flag = 1; break; }
            if (vis[sx][sy][tx][ty][step % 4]) { flag = 2; break; }
            vis[sx][sy][tx][ty][step % 4] = true;
            int d = (mp[sx][sy] + step) % 4;
            if (check(sx + dx[d], sy + dy[d])) { sx += dx[d]; sy += dy[d]; }
            int best = dis(sx, sy, tx, ty), bx = sx, by = sy;
            for (int i = 0; i < 4; i++)
            {
                int nx = sx + dx[i], ny = sy + dy[i];
                if (check(nx, ny) && dis(nx, ny, tx, ty) < best)
                {
                    best = dis(nx, ny, tx, ty);
                    bx = nx; by = ny;
                }
            }
            sx = bx; sy = by;
            d = (mp[tx][ty] + step) % 4;
            if (check(tx + dx[d], ty + dy[d])) { tx += dx[d]; ty += dy[d]; }
        }
        printf("Case %d:\n", cas++);
        if (flag == 1) printf("Get the treasure! At step %d.\n\n", step);
        else if (flag == 2) printf("Impossible. At step %d.\n\n", step);
        else printf("Not sure.\n\n");
    }
    return 0;
}
