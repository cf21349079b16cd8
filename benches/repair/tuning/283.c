#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char map[31][31];
int n, step, keys[4][128];
void move(int *x, int *y)
{
    int d = (strcspn("EWSN", (char[]){map[*x][*y], 0}) + step) % 4;
    if (d == 0 && *y < n - 1) ++*y;
    if (d == 1 && *y > 0) --*y;
    if (d == 2 && *x < n - 1) ++*x;
    if (d == 3 && *x > 0) --*x;
}
int main()
{
    int i, cs = 0;
    while (scanf("%d", &n) == 1 && n) {
        int x = 0, y = 0, a = n - 1, b = n - 1, got = 0, loop = 0;
        for (i = 0; i < n; i++) scanf("%s", map[i]);
        printf("Case %d:\n", ++cs);
        while (step <= 100) {
            int key = x * 27000 + y * 900 + a * 30 + b;
            if (x == a && y == b) { got = 1; break; }
            for (i = 0; i < step / 4; i++) if (keys[step % 4][i] == key) loop = 1;
            if (loop) break;
            keys[step % 4][step / 4] = key;
            move(&x, &y);
            if (abs(a - x) > abs(b - y)) x += a > x ? 1 : -1;
            else if (b != y) y += b > y ? 1 : -1;
            move(&a, &b);
            step++;
        }
        if (loop) printf("Impossible. At step %d.\n\n", step);
        if (got) printf("Get the treasure! At step %d.\n\n", step);
        else printf("Not sure.\n\n");
    }
    return 0;
}
