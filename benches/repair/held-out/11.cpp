#include <bits/stdc++.h>
using namespace std;
int n, m[30][30];
int dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {1, 0}};
void step(int *p, int t) {
    int k = (m[p[0]][p[1]] + t) % 4;
    int x = p[0] + dir[k][0], y = p[1] + dir[k][1];
    if (min(x, y) < 0 || max(x, y) >= n) return;
    p[0] = x;
    p[1] = y;
}
int main() {
    ios::sync_with_stdio(false);
    int tc = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) {
            string s;
            cin >> s;
            for (int j = 0; j < n; j++) m[i][j] = string("EWSN").find(s[j]);
        }
        int a[2] = {0, 0}, b[2] = {n - 1, n - 1};
        set<vector<int>> S;
        int t = 0, res = 0;
        while (res == 0) {
            vector<int> v = {a[0], a[1], b[0], b[1], t % 4};
            if (a[0] == b[0] && a[1] == b[1]) res = 1;
            else if (S.count(v)) res = 2;
            else {
                S.insert(v);
                step(a, t);
                int k = abs(a[0] - b[0]) > abs(a[1] - b[1]) ? 0 : 1;
                a[k] += (b[k] > a[k]) - (b[k] < a[k]);
                step(b, t);
                t++;
            }
        }
        cout << "Case " << ++tc << ":\n";
        if (res == 1) cout << "Get the treasure! At step " << t << ".\n\n";
        else if (res == 2) cout << "Impossible. At step " << t << ".\n\n";
        else cout << "Not sure.\n\n";
    }
}
