#include <cstdio>
#include <cstdlib>
#include <set>
using namespace std;
int n, g[32][32];
int ax[] = {0, 0, 1, -1}, ay[] = {1, -1, 0, 0}, pr[] = {0, 1, 3, 2};
int dist(int a, int b, int c, int d) { return abs(a - c) + abs(b - d); }
void push(int &x, int &y, int k) {
    if (x + ax[k] < 1 || x + ax[k] > n || y + ay[k] < 1 || y + ay[k] > n) return;
    x += ax[k];
    y += ay[k];
}
int main() {
    int tt = 0;
    set<int> st;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 1; i <= n; i++) {
            char s[35];
            scanf("%s", s + 1);
            for (int j = 1; j <= n; j++) g[i][j] = s[j] == 'E' ? 0 : s[j] == 'W' ? 1 : s[j] == 'S' ? 2 : 3;
        }
        int x = 1, y = 1, u = n, v = n, t = 0, res = 0;
        while (t < 100 && !res) {
            st.insert((((x * 32 + y) * 32 + u) * 32 + v) * 4 + t % 4);
            push(x, y, (g[x][y] + t) % 4);
            int best = -1, bd = dist(x, y, u, v);
            for (int i = 0; i < 4; i++) {
                int e = dist(x + ax[pr[i]], y + ay[pr[i]], u, v);
                if (e < bd) bd = e, best = pr[i];
            }
            if (best >= 0) push(x, y, best);
            push(u, v, (g[u][v] + t) % 4);
            t++;
            if (x == u && y == v) res = 1;
            else if (st.count((((x * 32 + y) * 32 + u) * 32 + v) * 4 + t % 4)) res = 2;
        }
        printf("Case %d:\n", ++tt);
        if (res == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (res == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
}
