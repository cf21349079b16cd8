#include <stdio.h>
#include <string.h>

int n;
char grid[32][32];
char flag[4][1000][1000];

int dirx[] = {0, 0, -1, 1}, diry[] = {1, -1, 0, 0};

int number(int x, int y)
{
    return x * 10 + y;
}

void auto_step(int *x, int *y, int t)
{
    int turn[] = {0, 1, 3, 2};
    int d = turn[(strchr("EWSN", grid[*x][*y]) - "EWSN" + t) % 4];
    int nx = *x + dirx[d], ny = *y + diry[d];
    if (nx < 0 || ny < 0 || nx == n || ny == n) return;
    *x = nx;
    *y = ny;
}

int main()
{
    int cas = 1, i, t;
    while (scanf("%d", &n) == 1 && n) {
        int sx = 0, sy = 0, ex = n - 1, ey = n - 1;
        for (i = 0; i < n; i++) scanf("%s", grid[i]);
        memset(flag, 0, sizeof(flag));
        printf("Case %d:\n", cas++);
        for (t = 0; t <= 100; t++) {
            int min, bx, by;
            if (sx == ex && sy == ey) { printf("Get the treasure! At step %d.\n", t); break; }
            if (flag[t % 4][number(sx, sy)][number(ex, ey)]) { printf("Impossible. At step %d.\n", t); break; }
            flag[t % 4][number(sx, sy)][number(ex, ey)] = 1;
            auto_step(&sx, &sy, t);
            min = (sx - ex) * (sx - ex) + (sy - ey) * (sy - ey);
            bx = sx;
            by = sy;
            for (i = 0; i < 4; i++) {
                int x = sx + dirx[i], y = sy + diry[i];
                int d = (x - ex) * (x - ex) + (y - ey) * (y - ey);
                if (d < min) { min = d; bx = x; by = y; }
            }
            sx = bx;
            sy = by;
            auto_step(&ex, &ey, t);
        }
        if (t > 100) printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
