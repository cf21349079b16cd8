#include <stdio.h>
#include <math.h>
int n, top, g[40][40], st[20000];
int X[] = {0, 0, 1, -1}, Y[] = {1, -1, 0, 0};
int main()
{
    int cas = 0;
    char s[40];
    while (~scanf("%d", &n) && n)
    {
        for (int i = 0; i < n; i++)
        {
            scanf("%s", s);
            for (int j = 0; j < n; j++) g[i][j] = (s[j] == 'W') + (s[j] == 'S') * 2 + (s[j] == 'N') * 3;
        }
        int a = 0, b = 0, c = n - 1, d = n - 1, ans = 0, t;
        for (t = 0; t <= 100; t++)
        {
            if (a == c && b == d) { ans = 1; break; }
            int key = (((a * 30 + b) * 30 + c) * 30 + d) * 4 + t % 4;
            for (int i = 0; i < top; i++) if (st[i] == key) ans = 2;
            st[top++] = key;
            int k = (g[a][b] + t) % 4, u = a + X[k], v = b + Y[k];
            if (u >= 0 && u < n && v >= 0 && v < n) a = u;
            if (fabs(a - c) > fabs(b - d)) a += a < c ? 1 : -1;
            else if (b != d) b += b < d ? 1 : -1;
            k = (g[c][d] + t) % 4, u = c + X[k], v = d + Y[k];
            if (u >= 0 && u < n && v >= 0 && v < n) c = u, d = v;
        }
        printf("Case %d:\n", ++cas);
        if (ans == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (ans == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
}
