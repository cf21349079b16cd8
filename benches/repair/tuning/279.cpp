#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, cs = 1;
    while (cin >> n && n) {
        vector<string> v(n);
        for (auto &s : v) cin >> s;
        auto go = [&](int &i, int &j, int t) {
            int k = (string("EWSN").find(v[i][j]) + t) % 4;
            if (k < 2) j = max(0, min(n - 1, j + 1 - 2 * k));
            else i = max(0, min(n - 1, i + 5 - 2 * k));
        };
        int i = 0, j = 0, p = n - 1, q = n - 1;
        set<vector<int>> st;
        string out = "Not sure.";
        for (int t = 0; t <= n * n; t++) {
            if (i == p && j == q) { out = "Get the treasure! At step " + to_string(t) + "."; break; }
            vector<int> cur = {p - i, q - j, t % 4};
            if (st.count(cur)) { out = "Impossible. At step " + to_string(t) + "."; break; }
            st.insert(cur);
            go(i, j, t);
            if (abs(p - i) > abs(q - j)) i += p > i ? 1 : -1;
            else if (q != j) j += q > j ? 1 : -1;
            go(p, q, t);
        }
        cout << "Case " << cs++ << ":\n" << out << "\n\n";
    }
}
