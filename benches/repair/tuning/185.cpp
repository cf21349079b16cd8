#include <cstdio>
#include <cstring>
#include <set>
using namespace std;

int n, dir[32][32];
const int X[] = {0, 0, 1, -1}, Y[] = {1, -1, 0, 0};

void readMap() {
    getchar();
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            char c = getchar();
            dir[i][j] = c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3;
        }
    }
}

void slide(int &x, int &y, int t) {
    int d = (dir[x][y] + t) & 3;
    if (x + X[d] >= 1 && x + X[d] <= n && y + Y[d] >= 1 && y + Y[d] <= n) {
        x += X[d];
        y += Y[d];
    }
}

int main() {
    while (scanf("%d", &n) != EOF && n) {
        int cnt = 1;
        readMap();
        printf("Case %d:\n", cnt++);
        set<int> S;
        int x = 1, y = 1, a = n, b = n, t = 0;
        while (true) {
            if (x == a && y == b) { printf("Get the treasure! At step %d.\n\n", t); break; }
            int h = x << 17 | y << 12 | a << 7 | b << 2 | (t & 3);
            if (S.count(h)) { printf("Impossible. At step %d.\n\n", t); break; }
            if (t == 100) { printf("Not sure.\n\n"); break; }
            S.insert(h);
            slide(x, y, t);
            int p = a - x, q = b - y;
            if (p * p > q * q) x += p > 0 ? 1 : -1;
            else if (q) y += q > 0 ? 1 : -1;
            slide(a, b, t);
            t++;
        }
    }
}
