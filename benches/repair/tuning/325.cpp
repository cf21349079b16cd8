#include <iostream>
#include <vector>
#include <set>
using namespace std;
struct P { int x, y; };
int n;
vector<string> a;
P drift(P p, int t) {
    P d[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    P e = d[(string("EWSN").find(a[p.x][p.y]) + t) % 4];
    P q = {p.x + e.x, p.y + e.y};
    if (q.x < 0 || q.x >= n || q.y < 0 || q.y >= n) return p;
    return q;
}
P walk(P p, P g) {
    P d[5] = {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    P best = p;
    int low = 1000000;
    for (P e : d) {
        int u = p.x + e.x - g.x;
        int v = p.y - g.y;
        int s = u * u + v * v;
        if (s < low) {
            low = s;
            best = {p.x + e.x, p.y + e.y};
        }
    }
    return best;
}
int main() {
    int k = 0;
    while (cin >> n && n) {
        a.resize(n);
        for (int i = 0; i < n; i++) cin >> a[i];
        P s = {0, 0}, g = {n - 1, n - 1};
        set<vector<int> > h;
        int t = 0;
        for (; t <= 100; t++) {
            if (s.x == g.x && s.y == g.y) break;
            if (!h.insert({s.x, s.y, g.x, g.y, t % 4}).second) break;
            s = walk(drift(s, t), g);
            g = drift(g, t);
        }
        cout << "Case " << ++k << ":\n";
        if (t > 100) cout << "Not sure.\n\n";
        else if (s.x == g.x && s.y == g.y) cout << "Get the treasure! At step " << t << ".\n\n";
        else cout << "Impossible. At step " << t << ".\n\n";
    }
}
