#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = a; i < b; i++)
int n;
char c[33][33];
const int DX[] = {0, 0, 1, -1}, DY[] = {1, -1, 0, 0};
const int WX[] = {0, 0, 0, -1, 1}, WY[] = {0, 1, -1, 0, 0};
int dist(int a, int b) { return (a + b) * (a + b); }
bool ok(int x, int y) { return x >= 0 && y >= 0 && x < n && y < n; }
void dr(int &x, int &y, int t) {
    int k = (string("EWSN").find(c[x][y]) + t) % 4;
    if (ok(x + DX[k], y + DY[k])) x += DX[k], y += DY[k];
}
int main() {
    int T = 0;
    while (cin >> n && n) {
        rep(i, 0, n) rep(j, 0, n) cin >> c[j][i];
        int x = 0, y = 0, p = n - 1, q = n - 1, ans = -1, at = 0;
        set<tuple<int, int, int, int, int>> s;
        rep(t, 0, 101) {
            at = t;
            if (x == p && y == q) { ans = 0; break; }
            if (!s.insert(make_tuple(x, y, p, q, t % 4)).second) { ans = 1; break; }
            dr(x, y, t);
            int b = -1, bd = 1 << 30;
            rep(k, 1, 5) if (ok(x + WX[k], y + WY[k])) {
                int d = dist(x + WX[k] - p, y + WY[k] - q);
                if (d < bd) bd = d, b = k;
            }
            x += WX[b], y += WY[b];
            dr(p, q, t);
        }
        cout << "Case " << ++T << ":\n";
        if (ans < 0) cout << "Not sure.\n\n";
        else cout << (ans ? "Impossible." : "Get the treasure!") << " At step " << at << ".\n\n";
    }
}
