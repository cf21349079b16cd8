#include <stdio.h>
#include <string.h>

#define SQ(v) ((v) * (v))

int n, f[32][32];
int mx[4] = {0, 0, 1, -1}, my[4] = {1, -1, 0, 0};
int first[4] = {0, 1, 3, 2};
int past[4][30], count[4];

int inside(int x, int y) { return x > 0 && y > 0 && x <= n && y <= n; }

int main()
{
    int cas = 0, i, j;
    char line[64];
    while (scanf("%d", &n) == 1 && n) {
        int x = 1, y = 1, u = n, v = n, t, end = 0;
        for (i = 1; i <= n; i++) {
            scanf("%s", line + 1);
            for (j = 1; j <= n; j++) f[i][j] = strchr("EWSN", line[j]) - "EWSN";
        }
        memset(count, 0, sizeof(count));
        for (t = 0; t <= 100; t++) {
            int k, bx, by, code = x << 15 | y << 10 | u << 5 | v;
            if (x == u && y == v) { end = 1; break; }
            for (i = 0; i < count[t % 4]; i++)
                if (past[t % 4][i] == code) end = 2;
            if (end) break;
            past[t % 4][count[t % 4]++] = code;
            k = (f[x][y] + t) % 4;
            if (inside(x + mx[k], y + my[k])) { x += mx[k]; y += my[k]; }
            bx = x;
            by = y;
            for (i = 0; i < 4; i++) {
                int nx = x + mx[first[i]], ny = y + my[first[i]];
                if (SQ(nx - u) + SQ(ny - v) < SQ(x - u) + SQ(y - v)) {
                    bx = nx;
                    by = ny;
                }
            }
            x = bx;
            y = by;
            k = (f[u][v] + t) % 4;
            if (inside(u + mx[k], v + my[k])) { u += mx[k]; v += my[k]; }
        }
        printf("Case %d:\n", ++cas);
        if (end == 1) printf("Get the treasure! At step %d.\n\n", t);
        if (end == 2) printf("Impossible. At step %d.\n\n", t);
        if (end == 0) printf("Not sure.\n\n");
    }
    return 0;
}
