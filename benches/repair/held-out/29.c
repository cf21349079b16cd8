#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define N 31
char g[N][N + 1];
unsigned char mark[N * N][N * N];
int n;
int nxt(int p, int t) {
    int x = p / N, y = p % N;
    int d = g[x][y] == 'E' ? t : g[x][y] == 'W' ? t + 1 : g[x][y] == 'S' ? t + 2 : t + 3;
    d %= 4;
    if (d == 0) y++; else if (d == 1) y--; else if (d == 2) x++; else x--;
    if (x < 0 || y < 0 || x == n || y == n) return p;
    return x * N + y;
}
int main() {
    int cs = 0, i, t, a, b;
    while (scanf("%d", &n), n) {
        for (i = 0; i < n; i++) scanf("%s", g[i]);
        memset(mark, 0, sizeof mark);
        a = 0;
        b = (n - 1) * N + n - 1;
        cs++;
        for (t = 0; t <= 100; t++) {
            printf("Case %d:\n", cs);
            if (a == b) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (mark[a][b] >> (t & 3) & 1) { printf("Impossible. At step %d.\n\n", t); break; }
            mark[a][b] |= 1 << (t & 3);
            a = nxt(a, t);
            if (abs(a / N - b / N) > abs(a % N - b % N)) a += a < b ? N : -N;
            else if (a != b) a += a % N < b % N ? 1 : -1;
            b = nxt(b, t);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
    return 0;
}
