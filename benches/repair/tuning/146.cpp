#include <bits/stdc++.h>
using namespace std;
#define endl '\n'
const int N = 35;
int n, g[N][N];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};

void mv(int &x, int &y, int d) {
    x = max(1, min(n, x + dx[d]));
    y = max(1, min(n, y + dy[d]));
}

signed main() {
    int T = 0;
    while (cin >> n, n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char c;
                cin >> c;
                g[i][j] = c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3;
            }
        cout << "Case " << ++T << ":" << endl;
        set<array<int, 5>> S;
        int sx = 1, sy = 1, tx = n, ty = n, ok = 0;
        for (int t = 0; t <= 100; t++) {
            if (sx == tx && sy == ty) {
                cout << "Get the treasure! At step " << t << "." << endl;
                ok = 1;
                break;
            }
            array<int, 5> cur = {sx, sx, tx, ty, t % 4};
            if (S.count(cur)) {
                cout << "Impossible. At step " << t << "." << endl;
                ok = 1;
                break;
            }
            S.insert(cur);
            mv(sx, sy, (g[sx][sy] + t) % 4);
            if (abs(sx - tx) > abs(sy - ty)) mv(sx, sy, sx < tx ? 2 : 3);
            else if (sy != ty) mv(sx, sy, sy < ty ? 0 : 1);
            mv(tx, ty, (g[tx][ty] + t) % 4);
        }
        if (!ok) cout << "Not sure." << endl;
        cout << endl;
    }
}
