#include <bits/stdc++.h>
using namespace std;
int n;
char s[31][31];
int last[31][31][4];
void F(int &x, int &y, int t) {
    int d = (strchr("EWSN", s[x][y]) - "EWSN" + t) & 3;
    d == 0 ? y += y < n - 1 : d == 1 ? y -= y > 0 : d == 2 ? x += x < n - 1 : x -= x > 0;
}
int main() {
    for (int c = 1; cin >> n && n; c++) {
        for (int i = 0; i < n; i++) cin >> s[i];
        memset(last, -1, sizeof last);
        int x = 0, y = 0, p = n - 1, q = n - 1, t, f = 0;
        for (t = 0; t <= 100; t++) {
            if (x == p && y == q) { f = 1; break; }
            if (last[x][y][t & 3] == p * n + q) { f = 2; break; }
            last[x][y][t & 3] = p * n + q;
            F(x, y, t);
            if (abs(x - p) > abs(y - q)) x += x < p ? 1 : -1;
            else if (y != q) y += y < q ? 1 : -1;
            F(p, q, t);
        }
        printf("Case %d:\n", c);
        if (f == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (f) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
}
