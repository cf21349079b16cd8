#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> P;
#define fi first
#define se second
int n;
char s[33][33];
map<char, char> nxt = {{'E', 'W'}, {'W', 'S'}, {'S', 'E'}, {'N', 'E'}};
map<char, P> vec = {{'E', {0, 1}}, {'W', {0, -1}}, {'S', {1, 0}}, {'N', {-1, 0}}};
bool in(P p) { return p.fi >= 1 && p.fi <= n && p.se >= 1 && p.se <= n; }
P add(P p, char c) {
    P q(p.fi + vec[c].fi, p.se + vec[c].se);
    return in(q) ? q : p;
}
int d2(P p, P q) { return (p.fi - q.fi) * (p.fi - q.fi) + (p.se - q.se) * (p.se - q.se); }
int main() {
    int T = 0;
    while (~scanf("%d", &n) && n) {
        for (int i = 1; i <= n; i++) scanf("%s", s[i] + 1);
        P me(1, 1), it(n, n);
        set<pair<P, P>> vis[4];
        printf("Case %d:\n", ++T);
        int t;
        for (t = 0; t <= 100; t++) {
            if (me == it) { printf("Get the treasure! At step %d.\n", t); break; }
            if (!vis[t & 3].insert({me, it}).se) { printf("Impossible. At step %d.\n", t); break; }
            me = add(me, s[me.fi][me.se]);
            P best = me;
            for (char c : string("EWNS"))
                if (d2(add(me, c), it) < d2(best, it)) best = add(me, c);
            me = best;
            it = add(it, s[it.fi][it.se]);
            for (int i = 1; i <= n; i++)
                for (int j = 1; j <= n; j++) s[i][j] = nxt[s[i][j]];
        }
        if (t > 100) puts("Not sure.");
        puts("");
    }
}
