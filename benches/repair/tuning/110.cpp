#include <bits/stdc++.h>
using namespace std;
using ll = long long;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, tc = 0;
    while (cin >> n && n) {
        vector<string> g(n);
        for (auto &s : g) cin >> s;
        auto push = [&](array<int, 2> p, int k) {
            if (k == 0) p[1] = min(p[1] + 1, n - 1);
            if (k == 1) p[1] = max(p[1] - 1, 0);
            if (k == 2) p[0] = min(p[0] + 1, n - 1);
            if (k == 3) p[0] = max(p[0] - 1, 0);
            return p;
        };
        auto mark = [&](array<int, 2> p, int t) { return (int)(string("EWSN").find(g[p[0]][p[1]]) + t) % 4; };
        array<int, 2> a = {0, 0}, b = {n - 1, n - 1};
        auto cost = [&](array<int, 2> p) { return hypot(p[0] - b[0], p[1] - b[1]); };
        unordered_map<ll, int> when;
        cout << "Case " << ++tc << ":\n";
        for (int t = 0;; t++) {
            if (t == 101) { cout << "Not sure.\n"; break; }
            if (a == b) { cout << "Get the treasure! At step " << t << ".\n"; break; }
            ll key = (((a[0] * 32LL + a[1]) * 32 + b[0]) * 32 + b[1]) * 4 + t % 4;
            if (when.find(key) != when.end()) {
                cout << "Impossible. At step " << t << ".\n";
                break;
            }
            a = push(a, mark(a, t));
            auto w = a;
            for (int k : {0, 1, 3, 2})
                if (cost(push(a, k)) < cost(w) - 1e-9) w = push(a, k);
            a = w;
            b = push(b, mark(b, t));
        }
        cout << '\n';
    }
}
