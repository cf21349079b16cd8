#include <stdio.h>
#include <set>
int n, ar[32][32];
int mx[] = {0, 0, 1, -1}, my[] = {1, -1, 0, 0}, pr[] = {0, 1, 3, 2};
int sq(int v) { return v * v; }
void sl(int &x, int &y, int t) {
    int k = (ar[x][y] + t) % 4;
    if (x + mx[k] && y + my[k] && x + mx[k] <= n && y + my[k] <= n) x += mx[k], y += my[k];
}
int main() {
    char c;
    for (int cs = 1; scanf("%d", &n) == 1 && n; cs++) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) scanf(" %c", &c), ar[i][j] = c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3;
        int x = 1, y = 1, a = n, b = n, ga = n, gb = n, t;
        std::set<int> h;
        printf("Case %d:\n", cs);
        for (t = 0; t <= 100; t++) {
            if (x == a && y == b) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (!h.insert((((x * 31 + y) * 31 + a) * 31 + b) * 4 + t % 4).second) { printf("Impossible. At step %d.\n\n", t); break; }
            sl(a, b, t);
            sl(x, y, t);
            int bx = x, by = y;
            for (int i = 0; i < 4; i++) {
                int u = x + mx[pr[i]], v = y + my[pr[i]];
                if ((u - ga) + sq(v - gb) < sq(bx - ga) + sq(by - gb)) bx = u, by = v;
            }
            x = bx, y = by;
        }
        if (t > 100) printf("Not sure.\n\n");
    }
}
