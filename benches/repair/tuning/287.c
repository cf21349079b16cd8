#include <stdio.h>
#include <stdlib.h>
int n, h[200000];
char s[35][35];
void go(int *r, int *c, int t)
{
    int k = s[*r][*c] == 'E' ? 0 : s[*r][*c] == 'W' ? 1 : s[*r][*c] == 'S' ? 2 : 3;
    k = (k + t) % 4;
    if (k == 0 && *c < n - 1) (*c)++;
    else if (k == 1 && *c > 0) (*c)--;
    else if (k == 2 && *r < n - 1) (*r)++;
    else if (k == 3 && *r > 0) (*r)--;
}
int again(int t)
{
    int i;
    for (i = t - 4; i >= 0; i -= 4)
        if (h[i] == h[t]) return 1;
    return 0;
}
int main()
{
    int i, q = 0;
    while (scanf("%d", &n) == 1 && n) {
        int r = 0, c = 0, y = n - 1, x = n - 1, t = 0;
        for (i = 0; i < n; i++) scanf("%s", s[i]);
        while (r != y || c != x) {
            h[t] = r + 30 * c + 900 * y + 27000 * x;
            if (again(t)) break;
            go(&r, &c, t);
            if (abs(y - r) > abs(x - c)) r += y > r ? 1 : -1;
            else if (x != c) c += x > c ? 1 : -1;
            go(&y, &x, t);
            t++;
        }
        printf("Case %d:\n", ++q);
        if (r == y && c == x) printf("Get the treasure! At step %d.\n\n", t);
        else if (t > 100) printf("Not sure.\n\n");
        else printf("Impossible. At step %d.\n\n", t);
    }
    return 0;
}
