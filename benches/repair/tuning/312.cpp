#include <bits/stdc++.h>
using namespace std;
int n, a[34][34];
void mv(int &x, int &y) {
    int d = a[x][y];
    if (d == 0) { if (y < n) y++; }
    else if (d == 1) { if (y > 1) y--; }
    else if (d == 2) { if (x < n) x++; }
    else { x--; }
}
void rot() {
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) a[i][j] = (a[i][j] + 1) % 4;
}
int main() {
    int T = 0;
    while (cin >> n && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char c;
                cin >> c;
                a[i][j] = string("EWSN").find(c);
            }
        int x = 1, y = 1, p = n, q = n, ox = 0, oy = 0, op = 0, oq = 0, t, r = 0;
        set<vector<int>> s;
        for (t = 0; t <= 100; t++) {
            if ((x == p && y == q) || (x == op && y == oq && p == ox && q == oy)) { r = 1; break; }
            if (!s.insert({x, y, p, q, t % 4}).second) { r = 2; break; }
            ox = x, oy = y, op = p, oq = q;
            mv(x, y);
            if (abs(x - p) > abs(y - q)) x += x < p ? 1 : -1;
            else if (y != q) y += y < q ? 1 : -1;
            rot();
            mv(p, q);
        }
        printf("Case %d:\n", ++T);
        if (r == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (r == 2) printf("Impossible. At step %d.\n\n", t);
        else puts("Not sure.\n");
    }
}
