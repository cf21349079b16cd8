#include <stdio.h>
#include <stdlib.h>
int n, d[30][30], log_[101];
void shift(int k, int *x, int *y)
{
    int nx = *x + (k == 2) - (k == 3), ny = *y + (k == 0) - (k == 1);
    if (nx < 0 || ny < 0 || nx == n || ny == n) return;
    *x = nx, *y = ny;
}
void toward(int *x, int *y, int a, int b)
{
    if (abs(a - *x) > abs(b - *y)) *x += a > *x ? 1 : -1;
    else if (b != *y) *y += b > *y ? 1 : -1;
}
int main()
{
    int i, t, c = 0;
    char ch;
    while (scanf("%d", &n) == 1 && n) {
        int x = 0, y = 0, a = n - 1, b = n - 1, k;
        for (i = 0; i < n * n; i++) {
            scanf(" %c", &ch);
            d[i / n][i % n] = (ch != 'E') + (ch == 'S') + 2 * (ch == 'N');
        }
        printf("Case %d:\n", ++c);
        for (t = 0; t <= 100; t++) {
            if (x == a && y == b) { printf("Get the treasure! At step %d.\n\n", t); break; }
            log_[t] = x << 15 | y << 10 | a << 5 | b;
            for (i = t % 4; log_[i] != log_[t]; i += 4);
            if (i < t) { printf("Impossible. At step %d.\n\n", t); break; }
            toward(&x, &y, a, b);
            k = (d[x][y] + t) % 4;
            shift(k, &x, &y);
            shift(k, &a, &b);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
    return 0;
}
