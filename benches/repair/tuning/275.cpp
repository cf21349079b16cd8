#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;
struct Pt {
    int r, c;
    Pt operator+(Pt o) const { return {r + o.r, c + o.c}; }
    bool operator==(Pt o) const { return r == o.r && c == o.c; }
};
const Pt MARK[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}, WALK[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
int n, code[128];
char g[31][31];
int far(Pt a, Pt b) {
    int h = abs(a.r - b.r), w = abs(a.c - b.c);
    if (h > w) return h;
    return w;
}
Pt drift(Pt p, int t) {
    Pt q = p + MARK[(code[(int)g[p.r][p.c]] + t) % 4];
    return min(q.r, q.c) < 0 || max(q.r, q.c) >= n ? p : q;
}
int main() {
    code['W'] = 1, code['S'] = 2, code['N'] = 3;
    for (int k = 1; scanf("%d", &n) == 1 && n; k++) {
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
        vector<Pt> s(1, Pt{0, 0}), b(1, Pt{n - 1, n - 1});
        int end = 0, t;
        for (t = 0; t <= 100; t++) {
            if (s[t] == b[t]) end = 1;
            for (int u = t - 4; u >= 0 && !end; u -= 4)
                if (s[u] == s[t] && b[u] == b[t]) end = 2;
            if (end) break;
            Pt p = drift(s[t], t), best = p;
            for (Pt w : WALK)
                if (far(p + w, b[t]) < far(best, b[t])) best = p + w;
            s.push_back(best);
            b.push_back(drift(b[t], t));
        }
        printf("Case %d:\n", k);
        printf(end == 1 ? "Get the treasure! At step %d.\n\n" : end ? "Impossible. At step %d.\n\n" : "Not sure.\n\n", t);
    }
}
