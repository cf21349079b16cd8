#include <bits/stdc++.h>
using namespace std;
int n, dirn[1100];
bool wall[1100];
const int D[4] = {1, -1, 32, -32};
int nxt(int p, int t) {
    int q = p + D[(dirn[p] + t) % 4];
    return wall[q] ? p : q;
}
int main() {
    int tc = 0;
    while (scanf("%d", &n) == 1 && n) {
        memset(wall, 0, sizeof wall);
        for (int i = 1; i <= n; i++) {
            wall[i * 32] = true;
            wall[i * 32 + n + 1] = true;
            wall[i] = true;
            char s[40];
            scanf("%s", s + 1);
            for (int j = 1; j <= n; j++) dirn[i * 32 + j] = string("EWSN").find(s[j]);
        }
        int a = 33, b = n * 33;
        set<int> vis[4];
        printf("Case %d:\n", ++tc);
        for (int t = 0;; t++) {
            if (a == b) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (!vis[t % 4].insert(a * 2000 + b).second) { printf("Impossible. At step %d.\n\n", t); break; }
            if (t == 100) { printf("Not sure.\n\n"); break; }
            a = nxt(a, t);
            int dr = b / 32 - a / 32, dc = b % 32 - a % 32;
            if (abs(dr) > abs(dc)) a += dr > 0 ? 32 : -32;
            else if (dc) a += dc > 0 ? 1 : -1;
            b = nxt(b, t);
        }
    }
}
