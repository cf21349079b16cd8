#include <bits/stdc++.h>
using namespace std;
#define rep(i, a, b) for (int i = a; i < b; i++)
typedef pair<int, int> P;
#define fi first
#define se second
int n;
string a[35];
set<tuple<P, P, int>> st;
P go(P p, char c) {
    if (c == 'E' && p.se + 1 < n) p.se++;
    if (c == 'W' && p.se > 0) p.se--;
    if (c == 'S' && p.fi + 1 < n) p.fi++;
    if (c == 'N' && p.fi > 0) p.fi--;
    return p;
}
int dist(P u, P v) { return abs(u.fi - v.fi) + abs(u.se - v.se); }
void turn() {
    rep(i, 0, n) rep(j, 0, n) {
        switch (a[i][j]) {
            case 'E': a[i][j] = 'W'; break;
            case 'W': a[i][j] = 'S'; break;
            case 'S': a[i][j] = 'N'; break;
            case 'N': a[i][j] = 'E'; break;
        }
    }
}
void solve() {
    P me(0, 0), it(n - 1, n - 1);
    rep(t, 0, 101) {
        if (me == it) {
            cout << "Get the treasure! At step " << t << ".\n";
            return;
        }
        if (!st.insert(make_tuple(me, it, t % 4)).se) {
            cout << "Impossible. At step " << t << ".\n";
            return;
        }
        me = go(me, a[me.fi][me.se]);
        P b = me;
        for (char c : string("EWNS"))
            if (dist(go(me, c), it) < dist(b, it)) b = go(me, c);
        me = b;
        it = go(it, a[it.fi][it.se]);
        turn();
    }
    cout << "Not sure.\n";
}
int main() {
    int T = 0;
    while (cin >> n && n) {
        rep(i, 0, n) cin >> a[i];
        cout << "Case " << ++T << ":\n";
        solve();
        cout << "\n";
    }
}
