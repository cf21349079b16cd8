#include <stdio.h>
#include <stdlib.h>
int n, v[101];
char g[32][32];
void d(int *r, int *c, int t)
{
    int k = (t + (g[*r][*c] == 'W') + (g[*r][*c] == 'S') * 2 + (g[*r][*c] == 'N') * 3) % 4;
    if (k == 0 && *c < n) ++*c;
    if (k == 1 && *c > 1) --*c;
    if (k == 2 && *r < n) ++*r;
    if (k == 3 && *r > 1) --*r;
}
int main()
{
    int i, t, k = 1;
    scanf("%d", &n);
    while (n != 0 && !feof(stdin)) {
        int r = 1, c = 1, y = n, x = n, f = 0;
        for (i = 1; i < n; i++) scanf("%s", g[i] + 1);
        for (t = 0; t <= 100; t++) {
            if (r == y && c == x) { f = 1; break; }
            v[t] = ((r * 32 + c) * 32 + y) * 32 + x;
            for (i = t - 4; i >= 0; i -= 4) if (v[i] == v[t]) f = 2;
            if (f) break;
            d(&r, &c, t);
            if (abs(y - r) > abs(x - c)) r += y > r ? 1 : -1;
            else if (x != c) c += x > c ? 1 : -1;
            d(&y, &x, t);
        }
        printf("Case %d\n", k++);
        if (f == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (f == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
