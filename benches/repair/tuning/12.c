#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int n, dir[30][30];
int mark[900][900];
int row[] = {0, 0, 1, -1}, col[] = {1, -1, 0, 0};
int shift(int p, int d) {
    int r = p / n + row[d], c = p % n + col[d];
    return r < 0 || c < 0 || r >= n || c >= n ? p : r * n + c;
}
int gap(int p, int q) {
    int r = p / n - q / n, c = p % n - q % n;
    return r * r + c * c;
}
int main() {
    int test = 1, want[4] = {0, 1, 3, 2};
    while (scanf("%d", &n) && n) {
        char ch;
        for (int i = 0; i < n * n; i++) {
            scanf(" %c", &ch);
            dir[i / n][i % n] = strchr("EWSN", ch) - "EWSN";
        }
        memset(mark, 0, 900 * 900);
        int p = 0, q = n * n - 1, time = 0;
        printf("Case %d:\n", test++);
        while (p != q && !(mark[p][q] >> time % 4 & 1) && time < 100) {
            mark[p][q] |= 1 << time % 4;
            p = shift(p, (dir[p / n][p % n] + time) % 4);
            int to = p;
            for (int i = 0; i < 4; i++)
                if (gap(shift(p, want[i]), q) < gap(to, q)) to = shift(p, want[i]);
            p = to;
            q = shift(q, (dir[q / n][q % n] + time) % 4);
            time++;
        }
        if (p == q) printf("Get the treasure! At step %d.\n\n", time);
        else if (mark[p][q] >> time % 4 & 1) printf("Impossible. At step %d.\n\n", time);
        else printf("Not sure.\n\n");
    }
    return 0;
}
