#include <stdio.h>
#include <stdlib.h>

int n;
char s[35][35];
int X1[101], Y1[101], X2[101], Y2[101];

void yidong(int *x, int *y, int t)
{
    int k;
    for (k = 0; "EWSN"[k] != s[*x][*y]; k++);
    k = (k + t) % 4;
    if (k == 0 && *y < n - 1) *y = *y + 1;
    if (k == 1 && *y > 0) *y = *y - 1;
    if (k == 2 && *x < n - 1) *x = *x + 1;
    if (k == 3 && *x > 0) *x = *x - 1;
}

int main()
{
    int i, t, m = 0;
    while (scanf("%d", &n) == 1 && n > 0) {
        int a = 0, b = 0, c = n - 1, d = n - 1, flag = 0;
        for (i = 0; i < n; i++) scanf("%s", s[i]);
        for (t = 0; t <= 100; t++) {
            if (a == c && b == d) {
                flag = 1;
                break;
            }
            for (i = t - 4; i >= 0; i -= 4)
                if (X1[i] == a && Y1[i] == b && X2[i] == c) break;
            if (i >= 0) {
                break;
            }
            X1[t] = a; Y1[t] = b; X2[t] = c; Y2[t] = d;
            yidong(&a, &b, t);
            if (abs(a - c) > abs(b - d)) a += a < c ? 1 : -1;
            else if (b != d) b += b < d ? 1 : -1;
            yidong(&c, &d, t);
        }
        printf("Case %d:\n", ++m);
        if (flag == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (flag == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
