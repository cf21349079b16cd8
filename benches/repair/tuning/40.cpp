#include <cstdio>
#include <set>
using namespace std;
int n;
char s[32][32];
int d1[128], d2[128];
char nx[128];
void fly(int &x, int &y, int t) {
    char c = s[x][y];
    while (t--) c = nx[(int)c];
    int a = x + d1[(int)c], b = y + d2[(int)c];
    if (a >= 0 && b >= 0 && a < n && b < n) x = a, y = b;
}
int main() {
    d2['E'] = 1; d2['W'] = -1; d1['S'] = 1; d1['N'] = -1;
    nx['E'] = 'W'; nx['W'] = 'S'; nx['S'] = 'N'; nx['N'] = 'E';
    int k = 0;
    while (scanf("%d", &n) && n) {
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        printf("Case %d:\n", ++k);
        int x = 0, y = 0, a = n - 1, b = n - 1, t = 0;
        for (; t <= 100; t++) {
            if (x == a && y == b) {
                printf("Get the treasure! At step %d.\n\n", t);
                break;
            }
            if (t > 0 && t % 4 == 0 && x == 0 && y == 0 && a == n - 1 && b == n - 1) {
                printf("Impossible. At step %d.\n\n", t);
                break;
            }
            fly(x, y, t % 4);
            int bx = x, by = y;
            for (const char *p = "EWNS"; *p; p++) {
                int u = x + d1[(int)*p], v = y + d2[(int)*p];
                if ((u - a) * (u - a) + (v - b) * (v - b) < (bx - a) * (bx - a) + (by - b) * (by - b)) bx = u, by = v;
            }
            x = bx; y = by;
            fly(a, b, t % 4);
        }
        if (t == 101) printf("Not sure.\n\n");
    }
}
