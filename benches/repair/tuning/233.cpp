#include <cstdio>
#include <cstdlib>
#include <map>
using namespace std;

int n;
char z[32][32];
map<int, int> when;

int cell(int x, int y) { return x * 30 + y; }

void shove(int &x, int &y, int t) {
    int k = z[x][y] == 'E' ? 0 : z[x][y] == 'W' ? 1 : z[x][y] == 'S' ? 2 : 3;
    k = (k + t) % 4;
    y += k == 0 && y + 1 < n;
    y -= k == 1 && y > 0;
    x += k == 2 && x + 1 < n;
    x -= k == 3 && x > 0;
}

int main() {
    int no = 0;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%s", z[i]);
        printf("Case %d:\n", ++no);
        int x = 0, y = 0, p = n - 1, q = n - 1, t;
        for (t = 0; t <= 100; t++) {
            if (x == p && y == q) {
                printf("Get the treasure! At step %d.\n\n", t);
                break;
            }
            int key = (cell(x, y) + cell(p, q)) * 4 + t % 4;
            if (when.count(key)) {
                printf("Impossible. At step %d.\n\n", t);
                break;
            }
            when[key] = t;
            shove(x, y, t);
            if (abs(p - x) > abs(q - y)) x += p > x ? 1 : -1;
            else if (q != y) y += q > y ? 1 : -1;
            shove(p, q, t);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
}
