#include <bits/stdc++.h>
using namespace std;
int n, g[33][33];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
void push(int &x, int &y, int t) {
    int d = (g[x][y] + t) & 3;
    x = min(max(x + dx[d], 1), n);
    y = min(max(y + dy[d], 1), n);
}
int main() {
    int kase = 0;
    while (cin >> n, n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char c;
                cin >> c;
                g[i][j] = c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3;
            }
        int a = 1, b = 1, c = n, d = n;
        set<vector<int>> s;
        s.insert({a, b, c, d, 0});
        string ans = "Not sure.";
        for (int t = 1; t <= 100; t++) {
            push(a, b, t - 1);
            if (a != c || b != d) {
                if (abs(b - d) >= abs(a - c)) b += d > b ? 1 : -1;
                else a += c > a ? 1 : -1;
            }
            push(c, d, t - 1);
            if (a == c && b == d) {
                ans = "Get the treasure! At step " + to_string(t) + ".";
                break;
            }
            if (s.count({a, b, c, d, t % 4})) {
                ans = "Impossible. At step " + to_string(t) + ".";
                break;
            }
            s.insert({a, b, c, d, t % 4});
        }
        cout << "Case " << ++kase << ":\n" << ans << "\n\n";
    }
}
