#include <cstdio>
#include <cmath>
#include <vector>
#include <algorithm>
using namespace std;
enum Result { UNKNOWN, CAUGHT, CYCLE };
int n;
char grid[40][40];
void applyMark(int &x, int &y, int t) {
    const char order[] = "EWSN";
    int k = (find(order, order + 4, grid[x][y]) - order + t) % 4;
    if (k == 0) y = min(n - 1, y + 1);
    else if (k == 1) y = max(0, y - 1);
    else if (k == 2) x = min(n - 1, x + 1);
    else x = max(0, x - 1);
}
int main() {
    int cs = 1;
    while (scanf("%d", &n) != EOF && n) {
        for (int i = 0; i < n; i++) scanf("%s", grid[i]);
        int sx = 0, sy = 0, tx = n - 1, ty = n - 1, t;
        Result res = UNKNOWN;
        vector<int> keys;
        for (t = 0; t <= 100; t++) {
            if (sx == tx && sy == ty) {
                break;
            }
            int key = (((sx * n + sy) * n + tx) * n + ty) * 4 + t % 4;
            if (count(keys.begin(), keys.end(), key)) {
                res = CYCLE;
                break;
            }
            keys.push_back(key);
            applyMark(sx, sy, t);
            if (abs(sx - tx) > abs(sy - ty)) sx += sx < tx ? 1 : -1;
            else if (sy != ty) sy += sy < ty ? 1 : -1;
            applyMark(tx, ty, t);
        }
        printf("Case %d:\n", cs++);
        switch (res) {
        case CAUGHT: printf("Get the treasure! At step %d.\n\n", t); break;
        case CYCLE: printf("Impossible. At step %d.\n\n", t); break;
        default: printf("Not sure.\n\n");
        }
    }
}
