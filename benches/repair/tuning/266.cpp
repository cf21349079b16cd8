#include <bits/stdc++.h>
using namespace std;
typedef pair<int, int> P;
#define x first
#define y second
int n;
char s[35][35];
P drift(P p, int t) {
    const char *o = "EWSN";
    char c = o[(strchr(o, s[p.x][p.y]) - o + t) % 4];
    if (c == 'E' && p.y + 1 < n) p.y++;
    if (c == 'W') p.y--;
    if (c == 'S' && p.x + 1 < n) p.x++;
    if (c == 'N' && p.x > 0) p.x--;
    return p;
}
int dis(P a, P b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }
int main() {
    int kase = 0;
    while (cin >> n, n) {
        for (int i = 0; i < n; i++) cin >> s[i];
        P a(0, 0), b(n - 1, n - 1);
        set<P> sa[4], sb[4];
        int t = 0, res = 0;
        for (; t <= 100; t++) {
            if (a == b) { res = 1; break; }
            if (sa[t % 4].count(a) && sb[t % 4].count(b)) { res = 2; break; }
            sa[t % 4].insert(a), sb[t % 4].insert(b);
            a = drift(a, t);
            P best = a;
            for (P c : {P(a.x, a.y + 1), P(a.x, a.y - 1), P(a.x - 1, a.y), P(a.x + 1, a.y)})
                if (dis(c, b) < dis(best, b)) best = c;
            a = best;
            b = drift(b, t);
        }
        printf("Case %d:\n", ++kase);
        if (res == 1) printf("Get the treasure! At step %d.\n", t);
        if (res == 2) printf("Impossible. At step %d.\n", t);
        if (res == 0) printf("Not sure.\n");
        printf("\n");
    }
}
