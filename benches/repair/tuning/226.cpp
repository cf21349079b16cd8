#include <bits/stdc++.h>
using namespace std;
int n, mp[35][35], H[105];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
bool chk(int x, int y) { return x >= 1 && x <= n && y >= 1 && y <= n; }
int main() {
    int cs = 0;
    while (cin >> n && n) {
        for (int i = 1; i <= n; i++) {
            string s;
            cin >> s;
            for (int j = 1; j <= n; j++) mp[i][j] = string("EWSN").find(s[j - 1]);
        }
        int x = 1, y = 1, tx = n, ty = n, op = 0, t;
        for (t = 0; t <= 100; t++) {
            if (x == tx && y == ty) { op = 1; break; }
            H[t] = x << 15 | y << 10 | tx << 5 | ty;
            for (int j = t - 4; j >= 0; j -= 2)
                if (H[j] == H[t]) op = 2;
            if (op) break;
            int d = (mp[x][y] + t) % 4;
            if (chk(x + dx[d], y + dy[d])) x += dx[d], y += dy[d];
            if (abs(tx - x) > abs(ty - y)) x += tx > x ? 1 : -1;
            else if (ty != y) y += ty > y ? 1 : -1;
            d = (mp[tx][ty] + t) % 4;
            int nx = tx + dx[d], ny = ty + dy[d];
            if (!chk(nx, ny)) nx = tx, ny = ty;
        }
        printf("Case %d:\n", ++cs);
        if (op == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (op == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
}
