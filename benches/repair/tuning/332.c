#include <stdio.h>
#include <stdlib.h>
char L[4][31][31];
int n, H[101];
char next(char c) { return c == 'E' ? 'W' : c == 'W' ? 'S' : c == 'S' ? 'N' : 'E'; }
void go(int *x, int *y, int t)
{
    char c = L[t % 4][*x][*y];
    if (c == 'E' && *y < n - 1) *y += 1;
    if (c == 'W' && *y > 0) *y -= 1;
    if (c == 'S' && *x < n - 1) *x += 1;
    if (c == 'N' && *x > 0) *x -= 1;
}
int main()
{
    int i, j, k, t, q = 0;
    while (scanf("%d", &n) == 1 && n) {
        int x = 0, y = 0, a = n - 1, b = n - 1, r = 0;
        for (i = 0; i < n; i++) scanf("%s", L[0][i]);
        for (i = 0; i < n; i++)
            for (j = 0; j < n; j++) {
                char c = next(L[0][i][j]);
                for (k = 1; k < 4; k++) L[k][i][j] = c;
            }
        for (t = 0; t <= 100 && !r; t++) {
            H[t] = x + y * 32 + a * 1024 + b * 32768;
            if (x == a && y == b) r = 1;
            for (i = t % 4; i < t && !r; i += 4) if (H[i] == H[t]) r = 2;
            go(&x, &y, t);
            if (abs(a - x) > abs(b - y)) x += a > x ? 1 : -1;
            else if (b != y) y += b > y ? 1 : -1;
            go(&a, &b, t);
        }
        printf("Case %d:\n", ++q);
        if (r == 1) printf("Get the treasure! At step %d.\n\n", t - 1);
        if (r == 2) printf("Impossible. At step %d.\n\n", t - 1);
        if (r == 0) printf("Not sure.\n\n");
    }
    return 0;
}
