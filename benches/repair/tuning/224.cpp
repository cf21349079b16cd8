#include <cstdio>
#include <cstdlib>
#include <set>
using namespace std;

int n;
char s[33][33];

int idx(char c) { return c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3; }

void autoMove(int &x, int &y, int t)
{
    int d = (idx(s[x][y]) + t) % 4;
    if (d == 0) { if (y < n - 1) y++; }
    else if (d == 1) { if (y > 0) y--; }
    else if (d == 2) { if (x < n - 1) x++; }
    else if (x > 0) x--;
}

void solve()
{
    int x = 0, y = 0, a = n - 1, b = n - 1, t = 0;
    set<int> vis;
    while (true)
    {
        vis.insert((((x * 30 + y) * 30 + a) * 30 + b) * 4 + t % 4);
        autoMove(x, y, t);
        if (abs(x - a) > abs(y - b)) x += a > x ? 1 : -1;
        else if (y != b) y += b > y ? 1 : -1;
        autoMove(a, b, t);
        t++;
        if (t >= 100) break;
        if (x == a && y == b) { printf("Get the treasure! At step %d.\n", t); return; }
        if (vis.count((((x * 30 + y) * 30 + a) * 30 + b) * 4 + t % 4)) { printf("Impossible. At step %d.\n", t); return; }
    }
    puts("Not sure.");
}

int main()
{
    for (int cas = 1; scanf("%d", &n) == 1 && n; cas++)
    {
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        printf("Case %d:\n", cas);
        solve();
        puts("");
    }
}
