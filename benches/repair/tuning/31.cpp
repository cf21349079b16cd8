#include <bits/stdc++.h>
#define fi first
#define se second
#define rep(i, a, b) for (int i = (a); i < (b); i++)
using namespace std;
typedef pair<int, int> pii;
int n;
string g[31];
map<char, int> id = {{'E', 0}, {'W', 1}, {'S', 2}, {'N', 3}};
pii D[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
pii add(pii p, int d) {
    pii q(p.fi + D[d].fi, p.se + D[d].se);
    if (q.fi < 0 || q.se < 0 || q.fi >= n || q.se >= n) return p;
    return q;
}
int sq(int x) { return x * x; }
int dis(pii a, pii b) { return sq(a.fi - b.fi) + sq(a.se - b.se); }
void solve() {
    rep(i, 0, n) cin >> g[i];
    pii S(0, 0), T(n - 1, n - 1);
    set<pair<pii, pii>> vis[4];
    rep(t, 0, 101) {
        if (S.fi == T.fi || S.se == T.se) {
            printf("Get the treasure! At step %d.\n", t);
            return;
        }
        if (vis[t % 4].count({S, T})) {
            printf("Impossible. At step %d.\n", t);
            return;
        }
        vis[t % 4].insert({S, T});
        S = add(S, (id[g[S.fi][S.se]] + t) % 4);
        pii B = S;
        for (int d : {0, 1, 3, 2})
            if (dis(add(S, d), T) < dis(B, T)) B = add(S, d);
        S = B;
        T = add(T, (id[g[T.fi][T.se]] + t) % 4);
    }
    puts("Not sure.");
}
int main() {
    int cs = 0;
    while (cin >> n && n) {
        printf("Case %d:\n", ++cs);
        solve();
        puts("");
    }
}
