#include <stdio.h>
#include <vector>
using namespace std;

int w[32][32], n;
int ax[4] = {0, 0, 1, -1};
int ay[4] = {1, -1, 0, 0};

struct P {
    int x, y;
    bool same(P o) { return x == o.x && y == o.y; }
    int far(P o) { return (x - o.x) * (x - o.x) + (y - o.y) * (y - o.y); }
    P to(int k) {
        P r = {x + ax[k], y + ay[k]};
        if (r.x < 1 || r.x > n || r.y < 1 || r.y > n) return *this;
        return r;
    }
};

int main() {
    int c = 0;
    while (scanf("%d", &n), n != 0) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char z;
                scanf(" %c", &z);
                w[i][j] = (z == 'W') + 2 * (z == 'S') + 3 * (z == 'N');
            }
        vector<P> hs, ht;
        P s = {1, 1}, t = {n, n};
        int type = 3, step;
        for (step = 0; step < 100; step++) {
            if (s.same(t)) { type = 1; break; }
            for (int i = step % 4; i < step; i += 4)
                if (hs[i].same(s) && ht[i].same(t)) type = 2;
            if (type == 2) break;
            hs.push_back(s);
            ht.push_back(t);
            P m = s.to(w[s.x][s.y]);
            s = m;
            int o[4] = {0, 1, 3, 2};
            for (int i = 0; i < 4; i++)
                if (m.to(o[i]).far(t) < s.far(t)) s = m.to(o[i]);
            t = t.to(w[t.x][t.y]);
            w[s.x][s.y] = (w[s.x][s.y] + 1) % 4;
            w[t.x][t.y] = (w[t.x][t.y] + 1) % 4;
        }
        printf("Case %d:\n", ++c);
        if (type == 1) printf("Get the treasure! At step %d.\n\n", step);
        else if (type == 2) printf("Impossible. At step %d.\n\n", step);
        else printf("Not sure.\n\n");
    }
}
