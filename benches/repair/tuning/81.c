#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int n, clock_now, map[30][30];
int trace[128];

void push(int *x, int *y, int way)
{
    if (way == 0 && *y + 1 < n) *y++;
    if (way == 1 && *y > 0) --*y;
    if (way == 2 && *x + 1 < n) ++*x;
    if (way == 3 && *x > 0) --*x;
}

void play(void)
{
    int x = 0, y = 0, tx = n - 1, ty = n - 1, step, i;
    for (step = 0; step <= 100; step++, clock_now++) {
        if (x == tx && y == ty) {
            printf("Get the treasure! At step %d.\n", step);
            return;
        }
        trace[step] = x + 30 * y + 900 * tx + 27000 * ty;
        for (i = step - 4; i >= 0; i -= 4)
            if (trace[i] == trace[step]) {
                printf("Impossible. At step %d.\n", step);
                return;
            }
        push(&x, &y, (map[x][y] + clock_now) % 4);
        if (abs(tx - x) > abs(ty - y)) push(&x, &y, tx > x ? 2 : 3);
        else if (ty != y) push(&x, &y, ty > y ? 0 : 1);
        push(&tx, &ty, (map[tx][ty] + clock_now) % 4);
    }
    printf("Not sure.\n");
}

int main()
{
    const char *names = "EWSN";
    char line[100];
    int i, j, k = 1;
    while (scanf("%d", &n) != EOF && n) {
        for (i = 0; i < n; i++) {
            scanf("%s", line);
            for (j = 0; j < n; j++) map[i][j] = strchr(names, line[j]) - names;
        }
        printf("Case %d:\n", k++);
        play();
        printf("\n");
    }
    return 0;
}
