#include <stdio.h>
#include <stdlib.h>
char a[40][40];
int n, rec[102];
void go(int *x, int *y, int t)
{
    int k = 0;
    while ("EWSN"[k] != a[*x][*y]) k++;
    k = (k + t) % 4;
    if (k == 0 && *y < n - 1) ++*y;
    if (k == 1 && *y > 0) --*y;
    if (k == 2 && *x < n - 1) ++*x;
    if (k == 3 && *x > 0) --*x;
}
int main()
{
    int i, t, x, y, p, q, c = 0, flag = 0;
    while (scanf("%d", &n) == 1 && n) {
        for (i = 0; i < n; i++) scanf("%s", a[i]);
        x = y = 0;
        p = q = n - 1;
        for (t = 0; t <= 100; t++) {
            rec[t] = x * 27000 + y * 900 + p * 30 + q;
            if (x == p && y == q) flag = 1;
            if (t > 0 && rec[t - 1] == rec[t]) flag = 2;
            if (flag) break;
            go(&x, &y, t);
            if (abs(p - x) > abs(q - y)) x += p > x ? 1 : -1;
            else if (q != y) y += q > y ? 1 : -1;
            go(&p, &q, t);
        }
        printf("Case %d:\n", ++c);
        if (flag == 1) printf("Get the treasure! At step %d.\n", t);
        else if (flag == 2) printf("Impossible. At step %d.\n", t);
        else printf("Not sure.\n");
    }
    return 0;
}
