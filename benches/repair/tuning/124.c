#include <stdio.h>
#include <string.h>

int n, v[35][35];
int DX[] = {0, 0, 1, -1, 0}, DY[] = {1, -1, 0, 0, 0};
int TRY[] = {4, 0, 1, 3, 2};
long hist[101];

void go(int *x, int *y, int d)
{
    int a = *x + DX[d], b = *y + DY[d];
    if (a >= 0 && a < n && b >= 0 && b < n) { *x = a; *y = b; }
}

int main()
{
    int cs = 0, i, j;
    char buf[50];
    while (~scanf("%d", &n) && n) {
        int x = 0, y = 0, X = n - 1, Y = n - 1, t, type = 0;
        for (i = 0; i < n; i++) {
            scanf("%s", buf);
            for (j = 0; j < n; j++) v[i][j] = strcspn("EWSN", (char[]){buf[j], 0});
        }
        for (t = 0; t <= 100; t++) {
            int low = 99999, pick = 4;
            if (x == X && y == Y) { type = 1; break; }
            hist[t] = x * 1000000L + y * 10000 + X * 100 + Y;
            for (i = t & 3; i < t; i += 4)
                if (hist[i] == hist[t]) type = 2;
            if (type) break;
            go(&x, &y, (v[x][y] + t) & 3);
            if (x == X && y == Y) { type = 1; t++; break; }
            for (i = 0; i < 5; i++) {
                int a = x + DX[TRY[i]] - X, b = y + DY[TRY[i]] - Y;
                if (a * a + b * b < low) { low = a * a + b * b; pick = TRY[i]; }
            }
            go(&x, &y, pick);
            go(&X, &Y, (v[X][Y] + t) & 3);
        }
        printf("Case %d:\n", ++cs);
        switch (type) {
        case 1: printf("Get the treasure! At step %d.\n", t); break;
        case 2: printf("Impossible. At step %d.\n", t); break;
        default: printf("Not sure.\n");
        }
        printf("\n");
    }
    return 0;
}
