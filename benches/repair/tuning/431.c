#include <stdio.h>
#include <stdlib.h>
int dir[31][31], hist[101];
int di[] = {0, 0, 1, -1};
int dj[] = {1, -1, 0, 0};
int main(void)
{
    int n, cas = 0;
    while (scanf("%d", &n) == 1 && n != 0)
    {
        int i, j, k, t, si = 1, sj = 1, ti = n, tj = n, ans = 0;
        char c;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++)
            {
                scanf(" %c", &c);
                if (c == 'E') dir[i][j] = 0;
                else if (c == 'W') dir[i][j] = 1;
                else if (c == 'S') dir[i][j] = 2;
                else dir[i][j] = 3;
            }
        for (t = 0; t <= 100; t++)
        {
            if (si == ti && sj == tj) { ans = 1; break; }
            hist[t] = si * 1000000 + sj * 10000 + ti * 100 + tj;
            for (k = t - 4; k >= 0 && hist[k] != hist[t]; k -= 4);
            if (k >= 0) { ans = 2; break; }
            k = (dir[si][sj] + t) % 4;
            i = si + di[k]; j = sj + dj[k];
            if (i >= 1 && i <= n && j >= 1 && j <= n) { si = i; sj = j; }
            if (abs(ti - si) > abs(tj - sj)) si += ti > si ? 1 : -1;
            else if (tj > sj) sj++;
            else if (tj < sj) sj--;
            k = dir[ti][tj];
            i = ti + di[k]; j = tj + dj[k];
            if (i >= 1 && i <= n && j >= 1 && j <= n) { ti = i; tj = j; }
        }
        printf("Case %d:\n", ++cas);
        if (ans == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (ans == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
