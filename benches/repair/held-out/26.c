#include <stdio.h>
#include <string.h>

typedef struct { int sx, sy, tx, ty, phase; } Record;

static Record list[101];
static char grid[30][31];
static int n;
static const int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};

static int inside(int x, int y) { return x >= 0 && x < n && y >= 0 && y < n; }

static void drift(int *x, int *y, int t) {
    const char *names = "EWSN";
    int d = (int)(strchr(names, grid[*x][*y]) - names + t) % 4;
    if (inside(*x + dx[d], *y + dy[d])) { *x += dx[d]; *y += dy[d]; }
}

static void solve(void) {
    int sx = 0, sy = 0, tx = n - 1, ty = n - 1, t, i;
    for (t = 0; t <= 100; t++) {
        int best, way = -1, order[4] = {0, 1, 3, 2};
        if (sx == tx && sy == ty) { printf("Get the treasure! At step %d.\n", t); return; }
        list[t].sx = sx;
        list[t].sy = sy;
        list[t].tx = tx;
        list[t].ty = tx;
        list[t].phase = t % 4;
        for (i = 0; i < t; i++)
            if (memcmp(&list[i], &list[t], sizeof(Record)) == 0) { printf("Impossible. At step %d.\n", t); return; }
        drift(&sx, &sy, t);
        best = (sx - tx) * (sx - tx) + (sy - ty) * (sy - ty);
        for (i = 0; i < 4; i++) {
            int u = sx + dx[order[i]] - tx, v = sy + dy[order[i]] - ty;
            if (u * u + v * v < best) { best = u * u + v * v; way = order[i]; }
        }
        if (way >= 0) { sx += dx[way]; sy += dy[way]; }
        drift(&tx, &ty, t);
    }
    printf("Not sure.\n");
}

int main(void) {
    int k = 0, i;
    while (scanf("%d", &n) == 1 && n > 0) {
        for (i = 0; i < n; i++) scanf("%s", grid[i]);
        printf("Case %d:\n", ++k);
        solve();
        putchar('\n');
    }
    return 0;
}
