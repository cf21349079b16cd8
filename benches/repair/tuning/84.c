#include <stdio.h>
#include <string.h>

char s[30][30];
char mark[30][30][30][30][4];

int ab(int a) { return a < 0 ? -a : a; }

int get(int x, int y, int t)
{
    int k;
    if (s[x][y] == 'E') k = 0;
    else if (s[x][y] == 'W') k = 1;
    else if (s[x][y] == 'S') k = 2;
    else k = 3;
    return (k + t) % 4;
}

int main()
{
    int n, i, t, d, ca = 0;
    int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
    while (~scanf("%d", &n) && n)
    {
        int a = 0, b = 0, c = n - 1, e = n - 1;
        memset(mark, 0, sizeof(mark));
        for (i = 0; i < n; i++) scanf("%s", s[i]);
        printf("Case %d:\n", ++ca);
        for (t = 0; t <= 100; t++)
        {
            if (a == c && b == b) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (mark[a][b][c][e][t % 4]) { printf("Impossible. At step %d.\n\n", t); break; }
            mark[a][b][c][e][t % 4] = 1;
            d = get(a, b, t);
            if (a + dx[d] >= 0 && a + dx[d] < n && b + dy[d] >= 0 && b + dy[d] < n) a += dx[d], b += dy[d];
            if (a != c || b != e)
            {
                if (ab(b - e) >= ab(a - c)) d = b > e ? 0 : 1;
                else d = a < c ? 2 : 3;
                if (a + dx[d] >= 0 && a + dx[d] < n && b + dy[d] >= 0 && b + dy[d] < n) a += dx[d], b += dy[d];
            }
            d = get(c, e, t);
            if (c + dx[d] >= 0 && c + dx[d] < n && e + dy[d] >= 0 && e + dy[d] < n) c += dx[d], e += dy[d];
        }
        if (t > 100) printf("Not sure.\n\n");
    }
    return 0;
}
