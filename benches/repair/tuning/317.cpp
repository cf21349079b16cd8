#include <cstdio>
#include <cstdlib>
#include <cstring>
int n, stamp[4][1 << 20], cas;
char m[32][32];
int cell(int r, int c) { return r << 5 | c; }
void drift(int &r, int &c, int t) {
    char k = "EWSNEWSN"[strchr("EWSN", m[r][c]) - "EWSN" + t % 4];
    if (k == 'E' && c + 1 < n) c++;
    if (k == 'W' && c) c--;
    if (k == 'S' && r + 1 < n) r++;
    if (k == 'N' && r) r--;
}
int main() {
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%s", m[i]);
        printf("Case %d:\n", ++cas);
        int r = 0, c = 0, R = n - 1, C = n - 1;
        for (int t = 0;; t++) {
            if (t > 100) { printf("Not sure.\n\n"); break; }
            if (r == R && c == C) { printf("Get the treasure! At step %d.\n\n", t); break; }
            int &s = stamp[t % 4][cell(r, c) ^ cell(R, C)];
            if (s == cas) { printf("Impossible. At step %d.\n\n", t); break; }
            s = cas;
            drift(r, c, t);
            if (abs(R - r) > abs(C - c)) r += R > r ? 1 : -1;
            else if (C != c) c += C > c ? 1 : -1;
            drift(R, C, t);
        }
    }
}
