#include <cstdio>
#include <map>
#include <cstdlib>
using namespace std;
char w[50][50];
int n;
void act(int &x, int &y, int o) {
    if (o == 0 && y != n - 1) y++;
    if (o == 1 && y != 0) y--;
    if (o == 2 && x != n - 1) x++;
    if (o == 3 && x != 0) x--;
}
int val(int x, int y) {
    return w[x][y] == 'E' ? 0 : w[x][y] == 'W' ? 1 : w[x][y] == 'S' ? 2 : 3;
}
int choose(int x, int y, int p, int q) {
    if (x == p && y == q) return -1;
    if (abs(y - q) >= abs(x - p)) return q > y ? 0 : 1;
    return p > x ? 2 : 3;
}
int main() {
    int T = 0;
    while (scanf("%d", &n) == 1) {
        if (n == 0) return 0;
        for (int i = 0; i < n; i++) scanf("%s", w[i]);
        map<int, bool> M;
        int x = 0, y = 0, p = n - 1, q = n - 1, r = 0, i;
        for (i = 0; i <= 100; i++) {
            if (x == p && y == q) { r = 1; break; }
            int h = i % 4 * 810000 + x * 27000 + y * 900 + p * 30;
            if (M[h]) { r = 2; break; }
            M[h] = true;
            int o = choose(x, y, p, q);
            act(x, y, (val(x, y) + i) % 4);
            act(x, y, o);
            act(p, q, (val(p, q) + i) % 4);
        }
        printf("Case %d:\n", ++T);
        if (r == 0) puts("Not sure.");
        else printf(r == 1 ? "Get the treasure! At step %d.\n" : "Impossible. At step %d.\n", i);
        puts("");
    }
}
