#include <cstdio>
#include <set>
#include <cstring>

struct Node {
    int me, it, ph;
    bool operator<(const Node &b) const {
        return me < b.me && it < b.it && ph < b.ph;
    }
};

int n;
char cell[1000];
const char *ring = "EWSN";

int next_cell(int p, char c) {
    switch (c) {
        case 'E': return p % n + 1 < n ? p + 1 : p;
        case 'W': return p % n > 0 ? p - 1 : p;
        case 'S': return p + n < n * n ? p + n : p;
        default: return p >= n ? p - n : p;
    }
}

int sq(int v) { return v * v; }
int gap(int p, int q) { return sq(p / n - q / n) + sq(p % n - q % n); }
int blow(int p, int t) { return next_cell(p, ring[(strchr(ring, cell[p]) - ring + t) & 3]); }

int main() {
    for (int tc = 1; scanf("%d", &n) == 1 && n; tc++) {
        for (int i = 0; i < n; i++) scanf("%s", cell + i * n);
        std::set<Node> S;
        int me = 0, it = n * n - 1, t = 0;
        printf("Case %d:\n", tc);
        for (; t <= 100; t++) {
            if (me == it) { printf("Get the treasure! At step %d.\n", t); break; }
            Node cur = {me, it, t & 3};
            if (S.count(cur)) { printf("Impossible. At step %d.\n", t); break; }
            S.insert(cur);
            int from = me = blow(me, t);
            for (const char *c = "EWNS"; *c; c++)
                if (gap(next_cell(from, *c), it) < gap(me, it)) me = next_cell(from, *c);
            it = blow(it, t);
        }
        if (t > 100) puts("Not sure.");
        puts("");
    }
}
