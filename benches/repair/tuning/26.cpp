#include <bits/stdc++.h>
using namespace std;
int n, a[33][33];
int fx[] = {0, 0, 1, -1}, fy[] = {1, -1, 0, 0};
inline int sgn(int v) { return (v > 0) - (v < 0); }
void piao(int &x, int &y, int t) {
    int k = (a[x][y] + t) & 3;
    x = min(n, max(1, x + fx[k]));
    y = min(n, max(1, y + fy[k]));
}
int main() {
    ios::sync_with_stdio(false);
    for (int T = 1; cin >> n, n; ++T) {
        for (int i = 1; i <= n; ++i)
            for (int j = 1; j <= n; ++j) {
                char c;
                cin >> c;
                a[i][j] = c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3;
            }
        set<array<int, 5>> s;
        int x = 1, y = 1, p = n, q = n, ans = -1, kind = 0;
        for (int t = 0; t <= 100 && !kind; ++t) {
            ans = t;
            if (x == p && y == q) kind = 1;
            else if (!s.insert({x, y, p, q, t & 3}).second) kind = 2;
            piao(x, y, t);
            if (abs(q - y) > abs(p - x)) y += sgn(q - y);
            else x += sgn(p - x);
            piao(p, q, t);
        }
        cout << "Case " << T << ":\n";
        if (kind == 1) cout << "Get the treasure! At step " << ans << ".\n\n";
        else if (kind == 2) cout << "Impossible. At step " << ans << ".\n\n";
        else cout << "Not sure.\n\n";
    }
}
