#include <bits/stdc++.h>
using namespace std;

int n = 30;
char g[35][35];
map<char, int> id = {{'E', 0}, {'W', 1}, {'S', 2}, {'N', 3}};
int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

inline bool inside(int r, int c) { return 1 <= r && r <= n && 1 <= c && c <= n; }

void flow(int &r, int &c, int t) {
    int k = (id[g[r][c]] + t) & 3;
    if (inside(r + dr[k], c + dc[k])) r += dr[k], c += dc[k];
}

signed main() {
    ios::sync_with_stdio(false);
    int n, cas = 0;
    while (cin >> n && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) cin >> g[i][j];
        cout << "Case " << ++cas << ":\n";
        set<vector<int>> vis;
        int r = 1, c = 1, R = n, C = n;
        bool end = false;
        for (int t = 0; t <= 100 && !end; t++) {
            if (r == R && c == C) {
                cout << "Get the treasure! At step " << t << ".\n\n";
                end = true;
            } else if (vis.count({r, c, R, C, t & 3})) {
                cout << "Impossible. At step " << t << ".\n\n";
                end = true;
            }
            vis.insert({r, c, R, C, t & 3});
            flow(r, c, t);
            if (abs(C - c) >= abs(R - r)) c += (C > c) - (C < c);
            else r += (R > r) - (R < r);
            flow(R, C, t);
        }
        if (!end) cout << "Not sure.\n\n";
    }
}
