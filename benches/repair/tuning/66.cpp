#include <cstdio>
#include <cmath>
#include <map>
#include <tuple>
using namespace std;

int a[35][35];
int fx[] = {0, 0, 1, -1};
int fy[] = {1, -1, 0, 0};
int pri[] = {0, 1, 3, 2};

int main()
{
    int n, kase = 0;
    while (scanf("%d", &n) == 1 && n)
    {
        for (int i = 1; i <= n; ++i)
        {
            char buf[64];
            scanf("%s", buf);
            for (int j = 1; j <= n; ++j)
                a[i][j] = buf[j - 1] == 'E' ? 0 : buf[j - 1] == 'W' ? 1 : buf[j - 1] == 'S' ? 2 : 3;
        }
        map<tuple<int, int, int, int, int>, bool> had;
        int x = 1, y = 1, X = n, Y = n, ans = 0, t;
        for (t = 0; t <= 100; ++t)
        {
            if (x == X && y == Y) { ans = 1; break; }
            if (had[make_tuple(x, y, X, Y, t % 4)]) { ans = 2; break; }
            had[make_tuple(x, y, X, Y, t % 4)] = true;
            int k = (a[x][y] + t) % 4;
            int nx = x + fx[k], ny = y + fy[k];
            if (nx < 1 || ny < 1 || nx > n || ny > n) continue;
            x = nx; y = ny;
            for (int i = 0; i < 4; ++i)
            {
                int u = nx + fx[pri[i]], v = ny + fy[pri[i]];
                if (hypot(u - X, v - Y) + 1e-8 < hypot(x - X, y - Y)) x = u, y = v;
            }
            k = (a[X][Y] + t) % 4;
            nx = X + fx[k], ny = Y + fy[k];
            if (nx >= 1 && ny >= 1 && nx <= n && ny <= n) X = nx, Y = ny;
        }
        printf("Case %d:\n", ++kase);
        if (ans == 0) printf("Not sure.\n\n");
        if (ans == 1) printf("Get the treasure! At step %d.\n\n", t);
        if (ans == 2) printf("Impossible. At step %d.\n\n", t);
    }
    return 0;
}
