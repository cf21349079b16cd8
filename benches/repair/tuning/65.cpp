#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = a; i < b; i++)
using namespace std;
typedef pair<int, int> pii;
#define fi first
#define se second

const int mv[4][2] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
char s[33][33];
bool vis[31][31][31][31][4];
int n;

pii go(pii a, int k) {
    pii b(a.fi + mv[k][0], a.se + mv[k][1]);
    if (b.fi < 0 || b.se < 0 || b.fi >= n || b.se >= n) return b = a;
    return b;
}
int d2(pii a, pii b) { return (a.fi - b.fi) * (a.fi - b.fi) + (a.se - b.se) * (a.se - b.se); }
int dirof(char c) { return c == 'E' ? 0 : c == 'W' ? 1 : c == 'N' ? 2 : 3; }

void work() {
    memset(vis, 0, sizeof vis);
    pii A(0, 0), B(n - 1, n - 1);
    rep(t, 0, 101) {
        if (A == B) { printf("Get the treasure! At step %d.\n\n", t); return; }
        bool &v = vis[A.fi][A.se][B.fi][B.se][t % 3];
        if (v) { printf("Impossible. At step %d.\n\n", t); return; }
        v = 1;
        A = go(A, dirof(s[A.fi][A.se]));
        int mn = 1e9;
        pii C = A;
        rep(k, 0, 4) {
            pii D = go(A, k);
            if (D != A && d2(D, B) < mn) mn = d2(D, B), C = D;
        }
        A = C;
        B = go(B, dirof(s[B.fi][B.se]));
        rep(i, 0, n) rep(j, 0, n) s[i][j] = "WSEN"[dirof(s[i][j])];
    }
    puts("Not sure.\n");
}

int main() {
    for (int cs = 1; ~scanf("%d", &n) && n; cs++) {
        rep(i, 0, n) scanf("%s", s[i]);
        printf("Case %d:\n", cs);
        work();
    }
}
