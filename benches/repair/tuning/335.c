#include <stdio.h>
#include <stdlib.h>
int n, mk[31][31], log[101];
void mv(int *x, int *y, int t)
{
    int k = mk[*x][*y];
    if (k == 0 && *y < n) (*y)++;
    if (k == 1 && *y > 1) (*y)--;
    if (k == 2 && *x < n) (*x)++;
    if (k == 3 && *x > 1) (*x)--;
}
int main()
{
    int i, j, t, c = 0;
    char ch;
    while (scanf("%d", &n) == 1 && n) {
        int x = 1, y = 1, p = n, q = n, win = 0, again = 0;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++) {
                scanf(" %c", &ch);
                mk[i][j] = ch == 'E' ? 0 : ch == 'W' ? 1 : ch == 'S' ? 2 : 3;
            }
        for (t = 0; t <= 100; t++) {
            if (x == n && y == n) { win = 1; break; }
            log[t] = x << 15 | y << 10 | p << 5 | q;
            for (i = t - 4; i >= 0; i -= 4) again |= log[i] == log[t];
            if (again) break;
            mv(&x, &y, t);
            if (abs(p - x) > abs(q - y)) x += p > x ? 1 : -1;
            else if (q != y) y += q > y ? 1 : -1;
            mv(&p, &q, t);
        }
        printf("Case %d:\n", ++c);
        if (win) printf("Get the treasure! At step %d.\n\n", t);
        else printf("Impossible. At step %d.\n\n", t);
    }
    return 0;
}
