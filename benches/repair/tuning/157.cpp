#include <bits/stdc++.h>
using namespace std;
int n;
char c[50][50];
int X[128], Y[128], R[128];
bool in(int x, int y) { return x >= 1 && y >= 1 && x <= n && y <= n; }
int main() {
    X['S'] = Y['E'] = 1;
    X['N'] = Y['W'] = -1;
    R['E'] = 'W', R['W'] = 'S', R['S'] = 'N', R['N'] = 'E';
    for (int T = 1; scanf("%d", &n) && n; T++) {
        for (int i = 1; i <= n; i++) scanf("%s", c[i] + 1);
        printf("Case %d:\n", T);
        map<vector<int>, bool> v;
        int a = 1, b = 1, x = n, y = n, t;
        for (t = 0; t <= 100; t++) {
            if (a == x && b == y) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (v[{a, b, x, y, t & 3}]) { printf("Impossible. At step %d.\n\n", t); break; }
            v[{a, b, x, y, t & 3}] = 1;
            int k = c[a][b];
            if (in(a + X[k], b + Y[k])) a += X[k], b += Y[k];
            int mi = INT_MAX, p = a, q = b;
            for (int d : {'E', 'W', 'N', 'S'}) {
                int i = a + X[d], j = b + Y[d];
                if (!in(i, j)) continue;
                int w = (i - x) * (i - x) + (j - y) * (j - y);
                if (w < mi) mi = w, p = i, q = j;
            }
            a = p, b = q;
            k = c[x][y];
            if (in(x + X[k], y + Y[k])) x += X[k], y += Y[k];
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= n; j++) c[i][j] = R[(int)c[i][j]];
        }
        if (t > 100) printf("Not sure.\n\n");
    }
}
