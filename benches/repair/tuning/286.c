#include <stdio.h>
int n, a[31][31], rec[101];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int wx[5] = {0, 0, 0, -1, 1}, wy[5] = {0, 1, -1, 0, 0};
void drift(int *x, int *y, int t)
{
    int k = (a[*x][*y] + t) % 4, p = *x + dx[k], q = *y + dy[k];
    if (p >= 0 && p < n && q >= 0 && q < n) { *x = p; *y = q; }
}
int main()
{
    int c = 0, i, j, t;
    char ch;
    while (scanf("%d", &n) == 1 && n) {
        int x = 0, y = 0, u = n - 1, v = n - 1, f = 0, d[5], b;
        for (i = 0; i < n; i++)
            for (j = 0; j < n; j++) {
                scanf(" %c", &ch);
                a[i][j] = ch == 'E' ? 0 : ch == 'W' ? 1 : ch == 'S' ? 2 : 3;
            }
        for (t = 0; t <= 100; t++) {
            rec[t] = ((x * 32 + y) * 32 + u) * 32 + v;
            for (i = t % 4; i < t; i += 4) if (rec[i] == rec[t]) f = 2;
            if (x == u && y == v) f = 1;
            if (f) break;
            for (i = 0; i < 5; i++)
                d[i] = (x + wx[i] - u) * (x + wx[i] - u) + (y + wy[i] - v) * (y + wy[i] - v);
            drift(&x, &y, t);
            for (b = 0, i = 1; i < 5; i++)
                if (d[i] < d[b] && x + wx[i] >= 0 && x + wx[i] < n && y + wy[i] >= 0 && y + wy[i] < n) b = i;
            x += wx[b];
            y += wy[b];
            drift(&u, &v, t);
        }
        printf("Case %d:\n", ++c);
        if (f == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (f == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
