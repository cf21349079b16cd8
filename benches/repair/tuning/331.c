#include <stdio.h>
#include <stdlib.h>
int n, m[1024], seen[101];
int gap(int a, int b)
{
    return abs(a - b);
}
int inside(int p) { return p / 32 >= 1 && p / 32 <= n && p % 32 >= 1 && p % 32 <= n; }
int drift(int p, int t)
{
    int d[] = {1, -1, 32, -32}, q = p + d[(m[p] + t) % 4];
    return inside(q) ? q : p;
}
int walk(int p, int to)
{
    int d[] = {1, -1, -32, 32}, i, best = p;
    for (i = 0; i < 4; i++)
        if (inside(p + d[i]) && gap(p + d[i], to) < gap(best, to)) best = p + d[i];
    return best;
}
int main()
{
    int i, j, t, a, b, c = 0;
    char s[40];
    while (scanf("%d", &n) == 1 && n) {
        for (i = 1; i <= n; i++) {
            scanf("%s", s);
            for (j = 0; j < n; j++) m[i * 32 + j + 1] = s[j] == 'E' ? 0 : s[j] == 'W' ? 1 : s[j] == 'S' ? 2 : 3;
        }
        printf("Case %d:\n", ++c);
        a = 33, b = 33 * n;
        for (t = 0; t <= 100; t++) {
            if (a == b) { printf("Get the treasure! At step %d.\n\n", t); break; }
            seen[t] = a * 1024 + b;
            for (i = t - 4; i >= 0 && seen[i] != seen[t]; i -= 4);
            if (i >= 0) { printf("Impossible. At step %d.\n\n", t); break; }
            a = walk(drift(a, t), b);
            b = drift(b, t);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
    return 0;
}
