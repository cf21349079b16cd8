#include <stdio.h>
int n, top;
char g[40][40];
struct rec { int a, b, c, d, t; } list[20000];
char turn(char c)
{
    if (c == 'E') return 'S';
    if (c == 'S') return 'W';
    if (c == 'W') return 'N';
    return 'E';
}
void go(int *x, int *y, char c)
{
    if (c == 'E' && *y < n - 1) (*y)++;
    if (c == 'W' && *y > 0) (*y)--;
    if (c == 'S' && *x < n - 1) (*x)++;
    if (c == 'N' && *x > 0) (*x)--;
}
int main(void)
{
    int cas = 0, i, j;
    while (scanf("%d", &n) == 1 && n != 0) {
        int a = 0, b = 0, c = n - 1, d = n - 1, t, kind = 0;
        for (i = 0; i < n; i++) scanf("%s", g[i]);
        for (t = 0; t <= 100; t++) {
            int min, ba, bb;
            if (a == c && b == d) { kind = 1; break; }
            for (i = 0; i < top; i++)
                if (list[i].a == a && list[i].b == b && list[i].c == c && list[i].d == d && list[i].t == t % 4) kind = 2;
            if (kind) break;
            list[top].a = a; list[top].b = b; list[top].c = c; list[top].d = d; list[top].t = t % 4;
            top++;
            go(&a, &b, g[a][b]);
            min = (a - c) * (a - c) + (b - d) * (b - d);
            ba = a; bb = b;
            for (i = 0; i < 4; i++) {
                int x = a, y = b, len;
                go(&x, &y, "EWNS"[i]);
                len = (x - c) * (x - c) + (y - d) * (y - d);
                if (len <= min) { min = len; ba = x; bb = y; }
            }
            a = ba; b = bb;
            go(&c, &d, g[c][d]);
            for (i = 0; i < n; i++)
                for (j = 0; j < n; j++) g[i][j] = turn(g[i][j]);
        }
        printf("Case %d:\n", ++cas);
        if (kind == 1) printf("Get the treasure! At step %d.\n", t);
        if (kind == 2) printf("Impossible. At step %d.\n", t);
        if (kind == 0) printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
