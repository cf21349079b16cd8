#include <stdio.h>
#include <string.h>

int n, g[30][30];
char vis[4][30][30][30][30];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int in(int x, int y) { return x >= 0 && x < n && y >= 0 && y < n; }

int main()
{
    int ca = 0;
    while (scanf("%d", &n) && n) {
        int i, j, k, t = 0, x = 0, y = 0, u = n - 1, v = n - 1, dead = 0;
        char s[40];
        for (i = 0; i < n; i++) {
            scanf("%s", s);
            for (j = 0; j < n; j++) g[i][j] = strchr("EWSN", s[j]) - "EWSN";
        }
        memset(vis, 0, sizeof(vis));
        while (t <= 100 && (x != u || y != v)) {
            if (vis[t % 4][x][y][u][v]) {
                dead = 1;
                break;
            }
            vis[t % 4][x][y][u][v] = 1;
            k = (g[x][y] + t) % 4;
            if (in(x + dx[k], y + dy[k])) { x += dx[k]; y += dy[k]; }
            i = u - x;
            j = v - y;
            if (i * i > j * j) x += i > 0 ? 1 : -1;
            else if (j != 0) y += j > 0 ? 1 : -1;
            k = (g[u][v] + t) % 4;
            if (in(u + dx[k], v + dy[k])) { u += dx[k]; v += dy[k]; }
            t++;
        }
        printf("Case %d:\n", ++ca);
        if (dead) printf("Impossible. At step %d.\n\n", t);
        else printf("Get the treasure! At step %d.\n\n", t);
    }
    return 0;
}
