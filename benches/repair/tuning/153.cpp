#include <iostream>
#include <map>
#include <vector>
using namespace std;
typedef pair<int, int> PII;
int n;
vector<string> g;

PII nxt(PII p, char c) {
    PII q(p.first + (c == 'S') - (c == 'N'), p.second + (c == 'E') - (c == 'W'));
    if (min(q.first, q.second) < 0 || max(q.first, q.second) >= n) return p;
    return q;
}
char markAt(PII p, int t) { return "EWSN"[(string("EWSN").find(g[p.first][p.second]) + t) % 4]; }
int sq(PII a, PII b) { return (a.first - b.first) * (a.first - b.first) + (a.second - b.second) * (a.second - b.second); }

int main() {
    int cs = 0;
    while (cin >> n && n) {
        g.resize(n);
        for (int i = 0; i < n; i++) cin >> g[i];
        PII a(0, 0), b(n - 1, n - 1), lastA = a, lastB = b;
        map<pair<PII, PII>, int> phases;
        int t = 0, kind = 0;
        for (; t <= 100; t++) {
            if (a == b || (a == lastB && b == lastA)) { kind = 1; break; }
            int &mask = phases[make_pair(a, b)];
            if (mask >> (t % 4) & 1) { kind = 2; break; }
            mask |= 1 << (t % 4);
            lastA = a, lastB = b;
            PII c = a = nxt(lastA, markAt(lastA, t));
            for (char d : string("EWNS"))
                if (sq(nxt(c, d), b) < sq(a, b)) a = nxt(c, d);
            b = nxt(lastB, markAt(lastB, t));
        }
        cout << "Case " << ++cs << ":\n";
        if (kind == 1) cout << "Get the treasure! At step " << t << ".\n\n";
        if (kind == 2) cout << "Impossible. At step " << t << ".\n\n";
        if (kind == 0) cout << "Not sure.\n\n";
    }
}
