#include <bits/stdc++.h>
using namespace std;
using pii = pair<int, int>;
int main() {
    const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
    int n, cas = 0;
    while (cin >> n && n) {
        vector<string> g(n);
        for (auto &s : g) cin >> s;
        auto go = [&](pii p, int d) {
            int x = p.first + dx[d], y = p.second + dy[d];
            return x < 0 || y < 0 || x >= n || y >= n ? p : pii(x, y);
        };
        auto mark = [&](pii p, int t) { return (int)(string("EWSN").find(g[p.first][p.second]) + t) % 4; };
        auto dist = [](pii p, pii q) { return pow(p.first - q.first, 2) + pow(p.second - q.second, 2); };
        map<tuple<pii, pii, int>, int> when;
        pii a(0, 0), b(n - 1, n - 1);
        string out = "Not sure";
        for (int t = 0; t <= 100; t++) {
            if (a == b) {
                out = "Get the treasure! At step " + to_string(t) + ".";
                break;
            }
            auto key = make_tuple(a, b, t % 4);
            if (when.count(key)) {
                out = "Impossible. At step " + to_string(when[key]) + ".";
                break;
            }
            when[key] = t;
            pii mid = go(a, mark(a, t));
            a = mid;
            for (int d : {0, 1, 3, 2})
                if (dist(go(mid, d), b) < dist(a, b)) a = go(mid, d);
            b = go(b, mark(b, t));
        }
        cout << "Case " << ++cas << ":\n" << out << "\n\n";
    }
}
