#include <stdio.h>
#include <stdlib.h>

int n;
char s[40][40];
int hist[101];

void wind(int *x, int *y, int t)
{
    int k = s[*x][*y] == 'E' ? 0 : s[*x][*y] == 'W' ? 1 : s[*x][*y] == 'S' ? 2 : 3;
    int nx = *x, ny = *y;
    k = (k + t) % 4;
    if (k == 0) ny++;
    else if (k == 1) ny--;
    else if (k == 2) nx++;
    else nx--;
    if (nx > n || ny < 1 || ny > n) return;
    *x = nx;
    *y = ny;
}

int main()
{
    int i, t, id = 1;
    while (scanf("%d", &n) == 1 && n) {
        int x = 1, y = 1, ex = n, ey = n, again = 0;
        for (i = 1; i <= n; i++) scanf("%s", &s[i][1]);
        for (t = 0; t <= 100 && (x != ex || y != ey); t++) {
            hist[t] = ((x * 31 + y) * 31 + ex) * 31 + ey;
            for (i = t - 4; i >= 0; i -= 4) again |= hist[i] == hist[t];
            if (again) break;
            wind(&x, &y, t);
            if (abs(ex - x) > abs(ey - y)) x += ex > x ? 1 : -1;
            else y += ey > y || y == 1 ? 1 : -1;
            wind(&ex, &ey, t);
        }
        printf("Case %d:\n", id++);
        if (again) printf("Impossible. At step %d.\n\n", t);
        else if (t > 100) printf("Not sure.\n\n");
        else printf("Get the treasure! At step %d.\n\n", t);
    }
    return 0;
}
