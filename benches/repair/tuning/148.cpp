#include <cstdio>
#include <cstring>
#include <cstdlib>

int n;
char s[35][35];
bool b[4][31][31][31][31];

void go(int &x, int &y, int t) {
    static const char *o = "EWSN";
    char c = o[(strchr(o, s[x][y]) - o + t) % 4];
    if (c == 'N') x -= x > 0;
    else if (c == 'S') x += x + 1 < n;
    else if (c == 'W') y -= y > 0;
    else y += y + 1 < n;
}

void dfs(int t, int x, int y, int p, int q) {
    if (t > 100) {
        printf("Not sure.\n\n");
        return;
    }
    if (x == p && y == q) {
        printf("Get the treasure! At step %d.\n\n", t);
    }
    if (b[t % 4][x][y][p][q]) {
        printf("Impossible. At step %d.\n\n", t);
        return;
    }
    b[t % 4][x][y][p][q] = true;
    go(x, y, t);
    if (abs(y - q) >= abs(x - p)) y += (q > y) - (q < y);
    else x += (p > x) - (p < x);
    go(p, q, t);
    dfs(t + 1, x, y, p, q);
}

int main() {
    int k = 0;
    while (scanf("%d", &n), n) {
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        memset(b, 0, sizeof(b));
        printf("Case %d:\n", ++k);
        dfs(0, 0, 0, n - 1, n - 1);
    }
    return 0;
}
