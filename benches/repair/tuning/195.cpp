#include <bits/stdc++.h>
using namespace std;

int n, g[33][33];
set<tuple<int, int, int, int, int>> memo;
const int di[] = {0, 0, 1, -1}, dj[] = {1, -1, 0, 0};

void flow(int &i, int &j, int t) {
    int k = (g[i][j] + t) % 4;
    i = min(n, max(1, i + di[k]));
    j = min(n, max(1, j + dj[k]));
}

void dfs(int i, int j, int u, int v, int t) {
    if (i == u && j == v) {
        cout << "Get the treasure! At step " << t << ".\n";
        return;
    }
    if (!memo.emplace(i, j, u, v, t % 4).second) {
        cout << "Impossible. At step " << t << ".\n";
        return;
    }
    flow(i, j, t);
    if (abs(i - u) > abs(j - v)) i += (u > i) - (u < i);
    else j += (v > j) - (v < j);
    flow(u, v, t);
    dfs(i, j, u, v, t + 1);
}

int main() {
    ios::sync_with_stdio(false);
    int tc = 0;
    while (cin >> n && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char ch;
                cin >> ch;
                g[i][j] = string("EWSN").find(ch);
            }
        memo.clear();
        cout << "Case " << ++tc << ":\n";
        dfs(1, 1, n, n, 0);
        cout << "\n";
    }
}
