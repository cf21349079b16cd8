#include <bits/stdc++.h>
using namespace std;
using pii = pair<int, int>;
int n;
vector<string> g;
pii drift(pii p, int t) {
    auto [r, c] = p;
    int d = (string("EWSN").find(g[r][c]) + t) % 4;
    return {clamp(r + (d == 2) - (d == 3), 0, n - 1), clamp(c + (d == 0) - (d == 1), 0, n - 1)};
}
pii walk(pii a, pii b) {
    int dr = b.first - a.first, dc = b.second - a.second;
    if (abs(dr) > abs(dc)) a.first += dr > 0 ? 1 : -1;
    else if (dc) a.second += dc > 0 ? 1 : -1;
    return a;
}
int main() {
    for (int tc = 1; cin >> n && n; tc++) {
        g.assign(n, "");
        for (auto &s : g) cin >> s;
        pii a{0, 0}, b{n - 1, n - 1};
        set<pair<set<pii>, int>> seen;
        string res = "Not sure.";
        for (int t = 0; t <= 100; t++) {
            if (a == b) { res = "Get the treasure! At step " + to_string(t) + "."; break; }
            set<pii> both{a, b};
            if (!seen.emplace(both, t % 4).second) { res = "Impossible. At step " + to_string(t) + "."; break; }
            a = walk(drift(a, t), b);
            b = drift(b, t);
        }
        cout << "Case " << tc << ":\n" << res << "\n\n";
    }
}
