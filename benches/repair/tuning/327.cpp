#include <iostream>
#include <unordered_map>
using namespace std;
int n, w[30][30];
struct Walker {
    int r, c;
    void drift(int t) {
        int k = (w[r][c] + t) % 4;
        if (k == 0 && c + 1 < n) ++c;
        else if (k == 1 && c > 0) --c;
        else if (k == 2 && r + 1 < n) ++r;
        else if (k == 3 && r > 0) --r;
    }
    int id() const { return r * n + c; }
};
pair<int, int> run() {
    Walker s{0, 0}, g{n - 1, n - 1};
    unordered_map<int, int> seen;
    for (int t = 1; t <= 100; t++) {
        seen[(s.id() * 900 + g.id()) * 4 + (t - 1) % 4] = 1;
        s.drift(t - 1);
        if (abs(s.r - g.r) > abs(s.c - g.c)) s.r += s.r < g.r ? 1 : -1;
        else if (s.c != g.c) s.c += s.c < g.c ? 1 : -1;
        g.drift(t - 1);
        if (s.id() == g.id()) return {1, t};
        if (seen.count((s.id() * 900 + g.id()) * 4 + t % 4)) return {2, t};
    }
    return {0, 0};
}
int main() {
    int c = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) {
            string s;
            cin >> s;
            for (int j = 0; j < n; j++) w[i][j] = string("EWSN").find(s[j]);
        }
        auto r = run();
        cout << "Case " << ++c << ":\n";
        if (r.first == 1) cout << "Get the treasure! At step " << r.second << ".\n\n";
        else if (r.first == 2) cout << "Impossible. At step " << r.second << ".\n\n";
        else cout << "Not sure.\n\n";
    }
}
