#include <stdio.h>
#include <string.h>
int n, used[101];
char board[31][32];
const int R[5] = {0, 0, 0, -1, 1}, C[5] = {0, 1, -1, 0, 0}, OF[4] = {1, 2, 4, 3};
int markway(int r, int c, int t)
{
    int w = OF[(strchr("EWSN", board[r][c]) - "EWSN" + t) % 4];
    return r + R[w] < 0 || r + R[w] >= n || c + C[w] < 0 || c + C[w] >= n ? 0 : w;
}
int bestway(int dr, int dc)
{
    int w, b = 0;
    for (w = 1; w < 5; w++)
        if ((dr - R[w]) * (dr - R[w]) + (dc - C[w]) * (dc - C[w]) < (dr - R[b]) * (dr - R[b]) + (dc - C[b]) * (dc - C[b])) b = w;
    return b;
}
int main(void)
{
    int k = 0, i, t, w;
    while (scanf("%d", &n) == 1 && n) {
        int r = 0, c = 0, y = n - 1, x = n - 1, end = 0;
        for (i = 0; i < n; i++) scanf("%s", board[i]);
        for (t = 0; t <= 100; t++) {
            used[t] = ((r * n + c) * n + y) * n + x;
            for (i = t - 4; i >= 0; i -= 4) if (used[i] == used[t]) end = 2;
            if (r == y && c == x) end = 1;
            if (end) break;
            w = markway(r, c, t);
            r += R[w]; c += C[w];
            w = bestway(y - r, x - c);
            w = markway(y, x, t);
            y += R[w]; x += C[w];
        }
        printf("Case %d:\n", ++k);
        if (!end) printf("Not sure.\n\n");
        else printf("%s At step %d.\n\n", end == 1 ? "Get the treasure!" : "Impossible.", t);
    }
    return 0;
}
