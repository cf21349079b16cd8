#include <cstdio>
#include <cstdlib>
#include <set>
#include <tuple>
using namespace std;

struct Sta {
    int a, b, c, d, k;
    bool operator<(const Sta &o) const {
        return tie(a, b, c, d) < tie(o.a, o.b, o.c, o.d);
    }
};

int n;
char g[31][31];

void mv(int &x, int &y, int k) {
    int d = 0;
    while ("EWSN"[d] != g[x][y]) d++;
    d = (d + k) % 4;
    int nx = x + (d == 2) - (d == 3), ny = y + (d == 0) - (d == 1);
    if (0 <= nx && nx < n && 0 <= ny && ny < n) x = nx, y = ny;
}

int main() {
    int ca = 1;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%s", g[i]);
        set<Sta> all;
        Sta s = {0, 0, n - 1, n - 1, 0};
        int t;
        printf("Case %d:\n", ca++);
        for (t = 0; t <= 100; t++) {
            if (s.a == s.c && s.b == s.d) { printf("Get the treasure! At step %d.\n", t); break; }
            if (all.find(s) != all.end()) { printf("Impossible. At step %d.\n", t); break; }
            all.insert(s);
            mv(s.a, s.b, s.k);
            if (abs(s.a - s.c) > abs(s.b - s.d)) s.a += s.a < s.c ? 1 : -1;
            else if (s.b != s.d) s.b += s.b < s.d ? 1 : -1;
            mv(s.c, s.d, s.k);
            s.k = (s.k + 1) % 4;
        }
        if (t > 100) puts("Not sure.");
        putchar('\n');
    }
}
