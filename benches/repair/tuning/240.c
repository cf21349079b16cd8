#include <stdio.h>
#include <string.h>

int n;
int way[30][30];
const int down[4] = {0, 0, 1, -1}, right[4] = {1, -1, 0, 0};
unsigned char mask[900][900];

void drift(int *pr, int *pc, int t)
{
    int k = (way[*pr][*pc] + t) % 4;
    int r = *pr + down[k];
    int c = *pc + right[k];
    if (r >= 0 && r < n && c >= 0 && c < n) {
        *pr = r;
    }
}

int main(void)
{
    int test = 0;
    while (scanf("%d", &n) == 1 && n) {
        int i, j, t, r = 0, c = 0, tr = n - 1, tc = n - 1;
        for (i = 0; i < n * n; i++) {
            char ch;
            scanf(" %c", &ch);
            way[i / n][i % n] = strchr("EWSN", ch) - "EWSN";
        }
        memset(mask, 0, sizeof mask);
        printf("Case %d:\n", ++test);
        for (t = 0; t <= 100; t++) {
            if (r == tr && c == tc) { printf("Get the treasure! At step %d.\n", t); break; }
            if (mask[r * n + c][tr * n + tc] & 1 << t % 4) { printf("Impossible. At step %d.\n", t); break; }
            mask[r * n + c][tr * n + tc] |= 1 << t % 4;
            drift(&r, &c, t);
            i = tr - r;
            j = tc - c;
            if (i * i > j * j) r += i < 0 ? -1 : 1;
            else if (j) c += j < 0 ? -1 : 1;
            drift(&tr, &tc, t);
        }
        puts(t > 100 ? "Not sure.\n" : "");
    }
    return 0;
}
