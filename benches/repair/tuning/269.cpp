#include <cstdio>
#include <set>
using namespace std;
int n;
char m[32][32];
int ex[] = {0, 0, 0, -1, 1}, ey[] = {0, 1, -1, 0, 0};
int way(char c, int t) {
    int k = c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3;
    int to[] = {1, 2, 4, 3};
    return to[(k + t) % 4];
}
bool in(int x, int y) { return x >= 0 && y >= 0 && x < n && y < n; }
int main() {
    int no = 0;
    while (scanf("%d", &n) > 0 && n) {
        for (int i = 0; i < n; i++) scanf("%s", m[i]);
        int x = 0, y = 0, gx = n - 1, gy = n - 1, t;
        set<int> v;
        printf("Case %d:\n", ++no);
        for (t = 0; t <= 100; t++) {
            if (x == gx && y == gy) { printf("Get the treasure! At step %d.\n\n", t); break; }
            int h = x | y << 5 | gx << 10 | gy << 15 | t % 4 << 20;
            if (v.count(h)) { printf("Impossible. At step %d.\n\n", t); break; }
            v.insert(h);
            int d = way(m[x][y], t);
            if (in(x + ex[d], y + ey[d])) x += ex[d], y += ey[d];
            int bx = x, by = y, bd = 99999;
            for (int i = 0; i < 5; i++) {
                int px = x + ex[i], py = y + ey[i];
                int dd = (px - gx) * (px - gx) + (py - gy) * (py - gy);
                if (in(px, py) && dd < bd) {
                    bd = dd;
                    bx = px;
                }
            }
            x = bx, y = by;
            d = way(m[gx][gy], t);
            if (in(gx + ex[d], gy + ey[d])) gx += ex[d], gy += ey[d];
        }
        if (t == 101) printf("Not sure.\n\n");
    }
}
