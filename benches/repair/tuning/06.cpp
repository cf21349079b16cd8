#include <cstdio>
#include <set>
using namespace std;
struct State {
    int x, y, u, v, r;
    bool operator<(const State &o) const {
        if (x != o.x) return x < o.x;
        if (y != o.y) return y < o.y;
        if (u != o.u) return u < o.u;
        return r < o.r;
    }
};
const int DX[] = {0, 0, 0, -1, 1}, DY[] = {0, 1, -1, 0, 0};
const int NEXT[] = {0, 2, 4, 1, 3};
int n, m[31][31];
inline bool in(int x, int y) { return 0 <= x && x < n && 0 <= y && y < n; }
inline int sq(int x) { return x * x; }
int main() {
    int tc = 0;
    char buf[64];
    while (scanf("%d", &n) == 1 && n > 0) {
        for (int i = 0; i < n; ++i) {
            scanf("%s", buf);
            for (int j = 0; j < n; ++j)
                m[i][j] = buf[j] == 'E' ? 1 : buf[j] == 'W' ? 2 : buf[j] == 'N' ? 3 : 4;
        }
        printf("Case %d:\n", ++tc);
        set<State> was;
        State s = {0, 0, n - 1, n - 1, 0};
        for (int t = 0;; ++t) {
            s.r = t % 4;
            if (s.x == s.u && s.y == s.v) { printf("Get the treasure! At step %d.\n", t); break; }
            if (was.find(s) != was.end()) { printf("Impossible. At step %d.\n", t); break; }
            if (t >= 100) { puts("Not sure."); break; }
            was.insert(s);
            int k = m[s.x][s.y];
            if (in(s.x + DX[k], s.y + DY[k])) s.x += DX[k], s.y += DY[k];
            int low = 1 << 30;
            for (int i = 0; i < 5; ++i) {
                int e = sq(s.x + DX[i] - s.u) + sq(s.y + DY[i] - s.v);
                if (e < low) low = e, k = i;
            }
            s.x += DX[k], s.y += DY[k];
            k = m[s.u][s.v];
            if (in(s.u + DX[k], s.v + DY[k])) s.u += DX[k], s.v += DY[k];
            for (int i = 0; i < n; ++i)
                for (int j = 0; j < n; ++j) m[i][j] = NEXT[m[i][j]];
        }
        puts("");
    }
}
