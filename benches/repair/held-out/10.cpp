#include <cstdio>
#include <cstdlib>
#include <map>
#include <utility>
#define MAXSTEP 1000
using namespace std;
int n;
char ch[31][32];
struct node { int x, y; };
node autoMove(node a, int t) {
    const char *w = "EWSN";
    int i = 0;
    while (w[i] != ch[a.x][a.y]) i++;
    char c = w[(i + t) % 4];
    if (c == 'E' && a.y != n - 1) a.y++;
    else if (c == 'W' && a.y != 0) a.y--;
    else if (c == 'S' && a.x != n - 1) a.x++;
    else if (c == 'N' && a.x != 0) a.x--;
    return a;
}
node selfMove(node a, node b) {
    if (a.x == b.x && a.y == b.y) return a;
    if (abs(a.y - b.y) >= abs(a.x - b.x)) a.y += b.y > a.y ? 1 : -1;
    else a.x += b.x > a.x ? 1 : -1;
    return a;
}
int main() {
    int ca = 0;
    while (scanf("%d", &n), n) {
        for (int i = 0; i < n; i++) scanf("%s", ch[i]);
        node s = {0, 0}, e = {n - 1, n - 1};
        map<pair<int, int>, int> mask;
        printf("Case %d:\n", ++ca);
        for (int t = 0;; t++) {
            if (s.x == e.x && s.y == e.y) { printf("Get the treasure! At step %d.\n\n", t); break; }
            int &m = mask[make_pair(s.x * n + s.y, e.x * n + e.y)];
            if (m >> t % 4 & 1) { printf("Impossible. At step %d.\n\n", t); break; }
            m |= 1 << t % 4;
            if (t == MAXSTEP) { printf("Not sure.\n\n"); break; }
            node ne = autoMove(e, t);
            s = selfMove(autoMove(s, t), ne);
            e = ne;
        }
    }
    return 0;
}
