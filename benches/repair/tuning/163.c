#include <stdio.h>
#include <stdlib.h>
#define MAX_STEP 100

typedef struct { int sr, sc, tr, tc; } Frame;

Frame frames[MAX_STEP + 5];
char maze[31][31];
int n;

int equal(Frame a, Frame b)
{
    return a.sr == b.sr && a.sc == b.sc && a.tr == b.tr && a.tc == b.tc;
}

void follow_mark(int *r, int *c, int step)
{
    char m = maze[*r][*c];
    int k = ((m == 'W') + 2 * (m == 'S') + 3 * (m == 'N') + step) % 4;
    int nr = *r + (k == 2) - (k == 3), nc = *c + (k == 0) - (k == 1);
    if (nr >= 0 && nr < n && nc >= 0 && nc < n) {
        *r = nr;
        *c = nc;
    }
}

void report(void)
{
    Frame f = {0, 0, n - 1, n - 1};
    int step = 0, i;
    while (1) {
        if (step >= MAX_STEP) {
            puts("Not sure.");
            return;
        }
        if (f.sr == f.tr && f.sc == f.tc) {
            printf("Get the treasure! At step %d.\n", step);
            return;
        }
        for (i = step - 4; i >= 0; i -= 4) {
            if (equal(frames[i], f)) {
                printf("Impossible. At step %d.\n", step);
                return;
            }
        }
        frames[step] = f;
        follow_mark(&f.sr, &f.sc, step);
        if (abs(f.sr - f.tr) > abs(f.sc - f.tc)) f.sr += f.sr < f.tr ? 1 : -1;
        else if (f.sc != f.tc) f.sc += f.sc < f.tc ? 1 : -1;
        follow_mark(&f.tr, &f.tc, step);
        step++;
    }
}

int main(void)
{
    int i, count = 0;
    while (scanf("%d", &n) == 1 && n != 0) {
        for (i = 0; i < n; i++) scanf("%s", maze[i]);
        printf("Case %d:\n", ++count);
        report();
        puts("");
    }
    return 0;
}
