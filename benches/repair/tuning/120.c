#include <stdio.h>
#include <stdlib.h>

char g[40][40];
int n;
int way[4][2] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
int rec[110];

void drift(int *r, int *c)
{
    char ch = g[*r][*c];
    if (ch == 'E' && *c < n) (*c)++;
    if (ch == 'W' && *c > 1) (*c)--;
    if (ch == 'S' && *r < n) (*r)++;
    if (ch == 'N') (*r)--;
}

int d(int a, int b)
{
    return abs(a) + abs(b);
}

int main()
{
    int i, j, t, no = 0;
    while (scanf("%d", &n) == 1 && n) {
        int r = 1, c = 1, tr = n, tc = n, end = 0;
        for (i = 1; i < n; i++)
            scanf("%s", g[i] + 1);
        for (t = 0; t <= 100; t++) {
            int br = 0, bc = 0;
            rec[t] = ((r * 32 + c) * 32 + tr) * 32 + tc;
            for (i = t - 4; i >= 0; i -= 4)
                if (rec[i] == rec[t]) end = 2;
            if (r == tr && c == tc) end = 1;
            if (end) break;
            drift(&r, &c);
            for (i = 0; i < 4; i++)
                if (d(r + way[i][0] - tr, c + way[i][1] - tc) < d(r + br - tr, c + bc - tc)) {
                    br = way[i][0];
                    bc = way[i][1];
                }
            r += br;
            c += bc;
            drift(&tr, &tc);
            for (i = 1; i <= n; i++)
                for (j = 1; j <= n; j++)
                    g[i][j] = g[i][j] == 'E' ? 'W' : g[i][j] == 'W' ? 'S' : g[i][j] == 'S' ? 'N' : 'E';
        }
        printf("Case %d:\n", ++no);
        if (end == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (end == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
