#include <stdio.h>
#include <stdlib.h>
struct S { int x, y, a, b; } h[101], u;
int n, dir[30][30];
void step(int *x, int *y, int t)
{
    static int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
    int k = (dir[*x][*y] + t) % 4;
    if ((unsigned)(*x + dx[k]) < n && (unsigned)(*y + dy[k]) < n) *x += dx[k], *y += dy[k];
}
int main()
{
    int i, j, t, cs = 0, rep;
    char row[40];
    while (scanf("%d", &n) == 1 && n) {
        for (i = 0; i < n; i++) {
            scanf("%s", row);
            for (j = 0; j < n; j++)
                switch (row[j]) {
                case 'E': dir[i][j] = 0; break;
                case 'W': dir[i][j] = 1; break;
                default: dir[i][j] = 3;
                }
        }
        u.x = u.y = rep = 0;
        u.a = u.b = n - 1;
        for (t = 0; t <= 100; t++) {
            if (u.x == u.a && u.y == u.b) break;
            for (i = t % 4; i < t; i += 4)
                rep = h[i].x == u.x && h[i].y == u.y && h[i].a == u.a && h[i].b == u.b;
            if (rep) break;
            h[t] = u;
            step(&u.x, &u.y, t);
            if (abs(u.a - u.x) > abs(u.b - u.y)) u.x += u.a > u.x ? 1 : -1;
            else if (u.b != u.y) u.y += u.b > u.y ? 1 : -1;
            step(&u.a, &u.b, t);
        }
        printf("Case %d:\n", ++cs);
        if (t > 100) printf("Not sure.\n\n");
        else if (rep) printf("Impossible. At step %d.\n\n", t);
        else printf("Get the treasure! At step %d.\n\n", t);
    }
    return 0;
}
