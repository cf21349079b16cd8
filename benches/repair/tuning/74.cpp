#include <cstdio>
#include <cstdlib>

const int M = 30;
short stamp[M * M][M * M][4];
char mz[4][M + 2][M + 2], nxt[128];
int n, cases;

void wind(int t, int &x, int &y) {
    char c = mz[t & 3][x][y];
    int a = x + (c == 'S') - (c == 'N'), b = y + (c == 'E') - (c == 'W');
    if (a >= 0 && b >= 0 && a < n && b < n) x = a, y = b;
}

int run(int &t) {
    int x = 0, y = 0, u = n - 1, v = n - 1;
    for (t = 0; t <= 100; t++) {
        if (x == u && y == v) return 0;
        if (stamp[x * M + y][u * M + v][t & 3]) return 1;
        stamp[x * M + y][u * M + v][t & 3] = cases;
        wind(t, x, y);
        if (abs(y - v) < abs(x - u)) x < u ? x++ : x--;
        else if (y != v) y < v ? y++ : y--;
        wind(t, u, v);
    }
    return 2;
}

int main() {
    nxt['E'] = 'W', nxt['W'] = 'N', nxt['S'] = 'E', nxt['N'] = 'S';
    while (scanf("%d", &n) != EOF && n) {
        cases++;
        for (int i = 0; i < n; i++) scanf("%s", mz[0][i]);
        for (int k = 1; k < 4; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) mz[k][i][j] = nxt[(int)mz[k - 1][i][j]];
        int t, r = run(t);
        printf("Case %d:\n", cases);
        if (r == 0) printf("Get the treasure! At step %d.\n\n", t);
        else if (r == 1) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
}
