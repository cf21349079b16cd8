#include <bits/stdc++.h>
using namespace std;
char g[32][32];
int n;
pair<int, int> nx(int x, int y, int t) {
    static map<char, int> id{{'E', 0}, {'W', 1}, {'S', 2}, {'N', 3}};
    int d = (id[g[x][y]] + t) % 4;
    int a = x + (d == 2) - (d == 3), b = y + (d == 0) - (d == 1);
    if (a < 0 || b < 0 || a >= n || b >= n) return {x, y};
    return {a, b};
}
int main() {
    while (cin >> n && n) {
        int cas = 0;
        for (int i = 0; i < n; i++) cin >> g[i];
        cout << "Case " << ++cas << ":\n";
        int x = 0, y = 0, p = n - 1, q = n - 1, t;
        set<string> vis;
        for (t = 0; t <= 100; t++) {
            if (x == p && y == q) { cout << "Get the treasure! At step " << t << ".\n\n"; break; }
            string key = {char(x), char(y), char(p), char(t % 4)};
            if (vis.count(key)) { cout << "Impossible. At step " << t << ".\n\n"; break; }
            vis.insert(key);
            tie(x, y) = nx(x, y, t);
            int ox[] = {0, 0, -1, 1}, oy[] = {1, -1, 0, 0};
            int mn = (x - p) * (x - p) + (y - q) * (y - q), bx = x, by = y;
            for (int k = 0; k < 4; k++) {
                int a = x + ox[k], b = y + oy[k], d = (a - p) * (a - p) + (b - q) * (b - q);
                if (d < mn) bx = a, by = b;
            }
            x = bx, y = by;
            tie(p, q) = nx(p, q, t);
        }
        if (t > 100) cout << "Not sure.\n\n";
    }
}
