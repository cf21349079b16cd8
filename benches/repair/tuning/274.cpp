#include <bits/stdc++.h>
using namespace std;
char mp[50][50];
int n;
void f(int &x, int &y, int t) {
    int k = 0;
    if (mp[x][y] == 'W') k = 1;
    if (mp[x][y] == 'S') k = 2;
    if (mp[x][y] == 'N') k = 3;
    k = (k + t) % 4;
    if (k == 0) y = min(y + 1, n);
    if (k == 1) y = max(y - 1, 1);
    if (k == 2) x = min(x + 1, n);
    if (k == 3) x = max(x - 1, 1);
}
int main() {
    int T;
    cin >> T;
    for (int cs = 1; cs <= T; cs++) {
        cin >> n;
        if (!n) break;
        for (int i = 1; i <= n; i++) cin >> (mp[i] + 1);
        int x1 = 1, y1 = 1, x2 = n, y2 = n, t = 0;
        map<vector<int>, int> vis;
        while (x1 != x2 && y1 != y2 && t <= 100 && !vis[{x1, y1, x2, y2, t % 4}]++) {
            f(x1, y1, t);
            if (abs(x1 - x2) > abs(y1 - y2)) x1 += x1 < x2 ? 1 : -1;
            else if (y1 != y2) y1 += y1 < y2 ? 1 : -1;
            f(x2, y2, t);
            t++;
        }
        cout << "Case " << cs << ":" << endl;
        if (t > 100) cout << "Not sure." << endl;
        else if (x1 == x2 || y1 == y2) cout << "Get the treasure! At step " << t << "." << endl;
        else cout << "Impossible. At step " << t << "." << endl;
        cout << endl;
    }
}
