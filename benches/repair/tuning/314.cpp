#include <cstdio>
#include <cstdlib>
#include <bitset>
using namespace std;
bitset<4 * 900 * 900> vis;
int n;
char s[31][31];
inline void go(int &x, int &y, int t) {
    int d = s[x][y] == 'E' ? 0 : s[x][y] == 'W' ? 1 : s[x][y] == 'S' ? 2 : 3;
    d = (d + t) & 3;
    if (d == 0) y += y + 1 < n;
    if (d == 1) y -= y > 0;
    if (d == 2) x += x + 1 < n;
    if (d == 3) x -= x > 0;
}
void solve() {
    vis.reset();
    int x = 0, y = 0, u = n - 1, v = n - 1;
    for (int t = 0; t <= 100; ++t) {
        if (x == u && y == v) {
            printf("Get the treasure! At step %d.\n", t);
            return;
        }
        int id = ((x * 30 + y) * 900 + u * 30 + v) * 4 + (t & 3);
        if (vis[id]) {
            printf("Impossible. At step %d.\n", t);
            return;
        }
        vis[id] = 1;
        go(x, y, t);
        if (abs(u - x) > abs(v - y)) u > x ? ++x : --x;
        else if (v != y) v > y ? ++y : --y;
        go(u, v, t);
    }
}
int main() {
    int c = 0;
    while (scanf("%d", &n), n) {
        for (int i = 0; i < n; ++i) scanf("%s", s[i]);
        printf("Case %d:\n", ++c);
        solve();
        puts("");
    }
}
