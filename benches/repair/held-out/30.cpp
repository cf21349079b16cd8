#include <bits/stdc++.h>
using namespace std;
using i64 = long long;
using Pt = array<int, 2>;
#define all(v) v.begin(), v.end()
#define sz(v) (int)v.size()
#ifdef LOCAL
#define dbg(x) cerr << #x << " = " << x << '\n'
#else
#define dbg(x)
#endif

const map<char, Pt> D = {{'E', {0, 1}}, {'W', {0, -1}}, {'S', {1, 0}}, {'N', {-1, 0}}};

void solve(int n) {
    vector<vector<string>> g(4, vector<string>(n));
    for (auto &s : g[0]) cin >> s;

    // 地图只有四种，先存下来
    map<char, char> nx = {{'E', 'W'}, {'W', 'S'}, {'S', 'N'}, {'N', 'E'}};
    for (int k = 1; k < 4; k++) {
        g[k] = g[k - 1];
        for (auto &s : g[k])
            for (auto &c : s) c = nx[c];
    }

    auto mv = [&](Pt p, char c) {
        Pt q{p[0] + D.at(c)[0], p[1] + D.at(c)[1]};
        return min(q[0], q[1]) < 0 || max(q[0], q[1]) >= n ? p : q;
    };
    auto norm2 = [](Pt p, Pt q) {
        i64 x = p[0] - q[0], y = p[1] - q[1];
        return x * x + y * y;
    };

    vector<pair<Pt, Pt>> lujing;
    Pt s{0, 0}, e{n - 1, n - 1};
    for (int t = 0; t <= 100; t++) {
        dbg(t);
        if (s == e) {
            cout << "Get the treasure! At step " << t << ".\n";
            return;
        }
        lujing.emplace_back(s, e);
        bool huan = t >= 4 && lujing[t] == lujing[t - 4];
        if (huan) {
            cout << "Impossible. At step " << t << ".\n";
            return;
        }
        Pt mid = mv(s, g[t % 4][s[0]][s[1]]);
        s = mid;
        for (char c : string("EWNS")) {
            if (norm2(mv(mid, c), e) < norm2(s, e)) s = mv(mid, c);
        }
        e = mv(e, g[t % 4][e[0]][e[1]]);
    }
    cout << "Not sure.\n";
}

int main() {
    cin.tie(nullptr)->sync_with_stdio(false);
    int n, _ = 0;
    while (cin >> n && n) {
        cout << "Case " << ++_ << ":\n";
        solve(n);
        cout << '\n';
    }
    return 0;
}
