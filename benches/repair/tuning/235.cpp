#include <cstdio>
#include <cstring>
#include <climits>

int n, g[31][31], rec[101];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int wx[5] = {0, 0, 0, -1, 1}, wy[5] = {0, 1, -1, 0, 0};

void blow(int &x, int &y, int t)
{
    int k = (g[x][y] + t) % 4;
    if (x + dx[k] < 0 || x + dx[k] >= n || y + dy[k] < 0 || y + dy[k] >= n) return;
    x += dx[k];
    y += dy[k];
}

int main()
{
    int T = 0;
    char s[40];
    while (scanf("%d", &n) == 1 && n)
    {
        for (int i = 0; i < n; i++)
        {
            scanf("%s", s);
            for (int j = 0; j < n; j++) g[i][j] = strchr("EWSN", s[j]) - "EWSN";
        }
        int x = 0, y = 0, a = n - 1, b = n - 1, t, r = 0;
        int mn = INT_MAX;
        for (t = 0; t <= 100; t++)
        {
            if (x == a && y == b) { r = 1; break; }
            rec[t] = ((x * 30 + y) * 30 + a) * 30 + b;
            for (int i = t % 4; i < t; i += 4) if (rec[i] == rec[t]) r = 2;
            if (r) break;
            blow(x, y, t);
            int p = 0;
            for (int i = 0; i < 5; i++)
            {
                int u = x + wx[i] - a, v = y + wy[i] - b;
                if (u * u + v * v < mn) mn = u * u + v * v, p = i;
            }
            x += wx[p];
            y += wy[p];
            blow(a, b, t);
        }
        printf("Case %d:\n", ++T);
        if (r == 0) printf("Not sure.\n\n");
        else printf("%s At step %d.\n\n", r == 1 ? "Get the treasure!" : "Impossible.", t);
    }
}
