#include <cstdio>
#include <cstring>
#include <set>
using namespace std;
int n;
char s[32][32];
int id[128];
const int X[] = {0, 0, 1, -1}, Y[] = {1, -1, 0, 0};
inline bool ok(int x, int y) { return x >= 0 && y >= 0 && x < n && y < n; }
inline int sq(int x) { return x * x; }
void solve() {
    int ax = 0, ay = 0, bx = n - 1, by = n - 1;
    set<int> f;
    f.insert((bx * 30 + by) * 4);
    for (int t = 1; t <= 100; t++) {
        int d = (id[s[ax][ay]] + t - 1) % 4;
        if (ok(ax + X[d], ay + Y[d])) ax += X[d], ay += Y[d];
        int px = ax, py = ay;
        for (int i : {0, 1, 3, 2})
            if (sq(px + X[i] - bx) + sq(py + Y[i] - by) < sq(ax - bx) + sq(ay - by)) ax = px + X[i], ay = py + Y[i];
        d = (id[s[bx][by]] + t - 1) % 4;
        if (ok(bx + X[d], by + Y[d])) bx += X[d], by += Y[d];
        if (ax == bx && ay == by) { printf("Get the treasure! At step %d.\n", t); return; }
        if (!f.insert((((ax * 30 + ay) * 30 + bx) * 30 + by) * 4 + t % 4).second) { printf("Impossible. At step %d.\n", t); return; }
    }
    puts("Not sure.");
}
int main() {
    id['W'] = 1; id['S'] = 2; id['N'] = 3;
    int c = 0;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        printf("Case %d:\n", ++c);
        solve();
        puts("");
    }
}
