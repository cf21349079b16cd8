#include <cstdio>
#include <cstring>
#include <cstdlib>
#include <map>
using namespace std;

char g[40][40];
int n;

char now(char c, int t)
{
    const char *o = "EWSN";
    int i = 0;
    while (i < 3 && o[i] != c) i++;
    return o[(i + t) % 4];
}

void go(char c, int &x, int &y)
{
    if (c == 'E' && y < n) y++;
    else if (c == 'W' && y > 1) y--;
    else if (c == 'S' && x < n) x++;
    else if (c == 'N' && x > 1) x--;
}

int main()
{
    int k = 0;
    while (scanf("%d", &n) != EOF)
    {
        if (n == 0) break;
        for (int i = 1; i <= n; i++)
            scanf("%s", g[i]);
        map<int, int> f[4];
        int x1 = 1, y1 = 1, x2 = n, y2 = n, t = 0;
        printf("Case %d:\n", ++k);
        for (; t <= 100; t++)
        {
            if (x1 == x2 && y1 == y2)
            {
                printf("Get the treasure! At step %d.\n", t);
                break;
            }
            if (f[t % 4][x1 * 1000000 + y1 * 10000 + x2 * 100 + y2]++)
            {
                printf("Impossible. At step %d.\n", t);
                break;
            }
            go(now(g[x1][y1], t), x1, y1);
            if (abs(x1 - x2) > abs(y1 - y2)) go(x1 < x2 ? 'S' : 'N', x1, y1);
            else if (y1 != y2) go(y1 < y2 ? 'E' : 'W', x1, y1);
            go(now(g[x2][y2], t), x2, y2);
        }
        if (t > 100) printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
