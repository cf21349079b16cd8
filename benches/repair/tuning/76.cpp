#include <stdio.h>
#include <string.h>
#include <algorithm>
#define SQ(v) v * v
using namespace std;

char mat[40][40];
long long rec[105];
int n;
int ox[5] = {0, 0, 0, -1, 1};
int oy[5] = {0, 1, -1, 0, 0};
int ring[4] = {1, 2, 4, 3};

int now_dir(int x, int y, int t)
{
    int k = 0;
    while ("EWSN"[k] != mat[x][y]) k++;
    return ring[(k + t) % 4];
}

int valid(int x, int y)
{
    return min(x, y) >= 0 && max(x, y) < n;
}

int main()
{
    int test = 0;
    while (scanf("%d", &n) && n)
    {
        for (int i = 0; i < n; i++) scanf("%s", mat[i]);
        int x = 0, y = 0, gx = n - 1, gy = n - 1, t, k;
        printf("Case %d:\n", ++test);
        for (t = 0; t < 101; t++)
        {
            rec[t] = (((x * 100LL + y) * 100 + gx) * 100 + gy) * 10 + t % 4;
            if (x == gx && y == gy) { printf("Get the treasure! At step %d.\n", t); break; }
            if (find(rec, rec + t, rec[t]) != rec + t) { printf("Impossible. At step %d.\n", t); break; }
            k = now_dir(x, y, t);
            if (valid(x + ox[k], y + oy[k])) x += ox[k], y += oy[k];
            int low = 99999, who = 0;
            for (k = 0; k < 5; k++)
            {
                int d = SQ(x + ox[k] - gx) + SQ(y + oy[k] - gy);
                if (valid(x + ox[k], y + oy[k]) && d < low) low = d, who = k;
            }
            x += ox[who], y += oy[who];
            k = now_dir(gx, gy, t);
            if (valid(gx + ox[k], gy + oy[k])) gx += ox[k], gy += oy[k];
        }
        if (t == 101) printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
