#include <cstdio>
#include <cstring>
#include <cstdlib>
int n, a[32][32], seen[32][32][32][32][4];
int id(char c) { return c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3; }
void go(int &r, int &c, int t) {
    switch ((a[r][c] + t) % 4) {
    case 0: if (c < n) c++; break;
    case 1: if (c > 1) c--; break;
    case 2: if (r < n) r++; break;
    case 3: if (r > 1) r--; break;
    }
}
int main() {
    int T = 0;
    while (scanf("%d", &n) == 1 && n) {
        T++;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char ch;
                ch = getchar();
                a[i][j] = id(ch);
            }
        int r = 1, c = 1, R = n, C = n, t = 0;
        printf("Case %d:\n", T);
        while (1) {
            if (t > 100) { puts("Not sure.\n"); break; }
            if (r == R && c == C) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (seen[r][c][R][C][t % 4] == T) { printf("Impossible. At step %d.\n\n", t); break; }
            seen[r][c][R][C][t % 4] = T;
            go(r, c, t);
            if (abs(R - r) > abs(C - c)) r += R > r ? 1 : -1;
            else if (C != c) c += C > c ? 1 : -1;
            go(R, C, t);
            t++;
        }
    }
}
