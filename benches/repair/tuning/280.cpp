#include <cstdio>
#include <cmath>
struct State { int sx, sy, tx, ty, ph; } his[110], cur;
int n;
char z[33][33];
int kx[5] = {0, 0, 0, -1, 1}, ky[5] = {0, 1, -1, 0, 0};
bool same(State a, State b) { return a.sx == b.sx && a.sy == b.sy && a.tx == b.tx && a.ty == b.ty && a.ph == b.ph; }
void wind(int &x, int &y, int t) {
    int k = (t + (z[x][y] == 'W') + 2 * (z[x][y] == 'S') + 3 * (z[x][y] == 'N')) % 4;
    if (k == 0 && y != n) y++;
    if (k == 1 && y != 1) y--;
    if (k == 2 && x != n) x++;
    if (k == 3 && x != 1) x--;
}
int main() {
    int c = 0;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 1; i <= n; i++) scanf("%s", z[i] + 1);
        cur.sx = cur.sy = 1;
        cur.tx = cur.ty = n;
        int t, r = 0;
        for (t = 0; t <= 100; t++) {
            if (cur.sx == cur.tx && cur.sy == cur.ty) { r = 1; break; }
            for (int i = 0; i < t; i++) if (same(his[i], cur)) r = 2;
            if (r) break;
            his[t] = cur;
            wind(cur.sx, cur.sy, t);
            double low = 1e9;
            int pick = 0;
            for (int k = 0; k < 5; k++) {
                double d = hypot(cur.sx + kx[k] - n, cur.sy + ky[k] - n);
                if (d < low - 1e-9) low = d, pick = k;
            }
            cur.sx += kx[pick], cur.sy += ky[pick];
            wind(cur.tx, cur.ty, t);
        }
        printf("Case %d:\n", ++c);
        if (!r) printf("Not sure.\n\n");
        else printf("%s At step %d.\n\n", r == 1 ? "Get the treasure!" : "Impossible.", t);
    }
}
