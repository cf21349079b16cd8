#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
const Cell STEP[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

int main() {
    int n, index = 0;
    while (cin >> n && n) {
        vector<string> maze(n);
        for (string &row : maze) cin >> row;
        auto shift = [&](Cell p, int k) {
            Cell q(p.first + STEP[k].first, p.second + STEP[k].second);
            bool in = 0 <= q.first && q.first < n && 0 <= q.second && q.second < n;
            return in ? q : p;
        };
        auto drift = [&](Cell p, int t) { return shift(p, (string("EWSN").find(maze[p.first][p.second]) + t) % 4); };
        Cell saya(0, 0), target(n - 1, n - 1);
        set<pair<pair<Cell, Cell>, int>> before;
        cout << "Case " << ++index << ":\n";
        int t = 0;
        for (; t <= 100; ++t) {
            if (saya == target) {
                cout << "Get the treasure! At step " << t << ".\n";
                break;
            }
            if (!before.insert({{saya, target}, t % 4}).second) {
                cout << "Impossible. At step " << t << ".\n";
                break;
            }
            saya = drift(saya, t);
            vector<Cell> options = {saya, shift(saya, 0), shift(saya, 1), shift(saya, 3), shift(saya, 2)};
            auto far = [&](Cell p) {
                int a = p.first - target.first, b = p.second - target.second;
                return a * a + b * b;
            };
            saya = *max_element(options.begin(), options.end(), [&](Cell p, Cell q) { return far(p) < far(q); });
            target = drift(target, t);
        }
        if (t > 100) cout << "Not sure.\n";
        cout << "\n";
    }
}
