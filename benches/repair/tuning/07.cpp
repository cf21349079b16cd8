#include <iostream>
#include <cstring>
using namespace std;
int n;
char c[50][50];
int fx[4] = {0, 0, -1, 1}, fy[4] = {1, -1, 0, 0};  // 东 西 北 南
int get(char ch) {
    if (ch == 'E') return 0;
    if (ch == 'W') return 1;
    if (ch == 'N') return 2;
    return 3;
}
char nxt(char ch) {
    if (ch == 'E') return 'W';
    if (ch == 'W') return 'S';
    if (ch == 'S') return 'N';
    return 'E';
}
bool ok(int x, int y) { return x > 0 && y > 0 && x <= n && y <= n; }
int main() {
    int num = 0;
    while (cin >> n && n != 0) {
        num++;
        for (int i = 1; i <= n; i++) cin >> (c[i] + 1);
        int x = 1, y = 1, p = n, q = n;
        bool found = false;
        int t;
        for (t = 0; t <= 100; t++) {
            if (x == p && y == q) {
                found = true;
                break;
            }
            int k = get(c[x][y]);
            if (ok(x + fx[k], y + fy[k])) x += fx[k], y += fy[k];
            int best = 1000000, bx = x, by = y;
            for (int i = 0; i < 4; i++) {
                int nx = x + fx[i], ny = y + fy[i];
                if (!ok(nx, ny)) continue;
                int dd = (nx - p) * (nx - p) + (ny - q) * (ny - q);
                if (dd < best) best = dd, bx = nx, by = ny;
            }
            x = bx, y = by;
            k = get(c[p][q]);
            if (ok(p + fx[k], q + fy[k])) p += fx[k], q += fy[k];
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= n; j++) c[i][j] = nxt(c[i][j]);
        }
        cout << "Case " << num << ":" << endl;
        if (found) cout << "Get the treasure! At step " << t << "." << endl;
        else cout << "Not sure." << endl;
        cout << endl;
    }
}
