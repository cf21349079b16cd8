#include <iostream>
#include <string>
#include <set>
#include <utility>
using namespace std;
using Pos = pair<int, int>;

int main() {
    int n;
    for (int round = 1; cin >> n && n; ++round) {
        string area[30];
        for (int i = 0; i < n; ++i) cin >> area[i];
        auto stepTo = [&](Pos p, int way) {
            static const Pos delta[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
            Pos q{p.first + delta[way].first, p.second + delta[way].second};
            bool out = q.first < 0 || q.second < 0 || q.first >= n || q.second >= n;
            return out ? p : q;
        };
        auto wayAt = [&](Pos p, int t) -> int { return (string("EWSN").find(area[p.first][p.second]) + t) % 4; };
        auto len = [](Pos a, Pos b) {
            int u = a.first - b.first, v = a.second - b.second;
            return u * u + v * v;
        };
        Pos girl{0, 0}, prize{n - 1, n - 1};
        set<pair<Pos, Pos>> known[4];
        cout << "Case " << round << ":\n";
        int t = 0;
        for (; t <= 100; ++t) {
            if (girl == prize) {
                cout << "Get the treasure! At step " << t << ".\n\n";
                break;
            }
            if (!known[t % 4].emplace(girl, prize).second) {
                cout << "Impossible. At step " << t << ".\n\n";
                break;
            }
            int way = wayAt(girl, t);
            Pos base = stepTo(girl, way);
            girl = base;
            for (int w : {0, 1, 3, 2})
                if (len(stepTo(base, w), prize) < len(girl, prize)) girl = stepTo(base, w);
            prize = stepTo(prize, way);
        }
        if (t > 100) cout << "Not sure.\n";
    }
}
