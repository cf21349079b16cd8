#include <stdio.h>
#include <string.h>
#include <stdlib.h>

char a[40][40];
int key[101];
int n;

void wind(int *x, int *y)
{
    char c = a[*x][*y];
    if (c == 'E' && *y < n - 1) (*y)++;
    else if (c == 'W' && *y > 0) (*y)--;
    else if (c == 'S' && *x < n - 1) (*x)++;
}

int main()
{
    int T = 0;
    while (scanf("%d", &n) == 1 && n) {
        int x = 0, y = 0, p = n - 1, q = n - 1, t, loop = 0;
        for (int i = 0; i < n; i++) scanf("%s", a[i]);
        for (t = 0; t <= 100; t++) {
            if (x == p && y == q) break;
            key[t] = (((x * 30 + y) * 30 + p) * 30 + q) * 4 + t % 4;
            for (int i = 0; i < t; i++) loop |= key[i] == key[t];
            if (loop) break;
            wind(&x, &y);
            if (abs(y - q) >= abs(x - p)) y += (y < q) - (y > q);
            else x += (x < p) - (x > p);
            wind(&p, &q);
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) a[i][j] = strchr("EWSNE", a[i][j])[1];
        }
        printf("Case %d:\n", ++T);
        if (t > 100) printf("Not sure.\n\n");
        else if (loop) printf("Impossible. At step %d.\n\n", t);
        else printf("Get the treasure! At step %d.\n\n", t);
    }
    return 0;
}
