#include <stdio.h>
#include <string.h>
#define N 30

static char seen[N * N][N * N][4];
static char maze[N][N + 2];
static int n;

static int carried(int at, int t)
{
    int r = at / n, c = at % n;
    switch ((strchr("EWSN", maze[r][c]) - "EWSN" + t) % 4) {
    case 0: return c + 1 < n ? at + 1 : at;
    case 1: return c > 0 ? at - 1 : at;
    case 2: return r + 1 < n ? at + n : at;
    default: return r > 0 ? at - n : at;
    }
}

static int nearer(int at, int goal)
{
    int down = goal / n - at / n, right = goal % n - at % n;
    if (at == goal) return at;
    if (right * right >= down * down) return right > 0 ? at + 1 : at - 1;
    return down > 0 ? at + n : at - n;
}

static void solve(void)
{
    int saya = 0, box = n * n - 1, t;
    for (t = 0; t <= 100; t++) {
        if (saya == box) {
            printf("Get the treasure! At step %d.\n", t);
            return;
        }
        if (seen[saya][box][t % 4]) {
            printf("Impossible. At step %d.\n", t);
            return;
        }
        seen[saya][box][t % 4] = 1;
        saya = nearer(carried(saya, t), box);
        box = carried(box, t);
    }
    printf("Not sure.\n");
}

int main(void)
{
    int i, k;
    for (k = 1; scanf("%d", &n) == 1 && n != 0; k++) {
        for (i = 0; i < n; i++) scanf("%s", maze[i]);
        printf("Case %d:\n", k);
        solve();
        putchar('\n');
    }
    return 0;
}
