#include <stdio.h>
#include <stdlib.h>

int n, g[30][30], log_[210];

void drift(int p[2], int t)
{
    int k = (g[p[0]][p[1]] + t) % 4;
    int axis = k < 2, to = p[axis] + (k % 2 ? -1 : 1);
    if (to >= 0 && to < n) p[axis] = to;
}

int main()
{
    int c = 0;
    while (scanf("%d", &n) == 1 && n) {
        int s[2] = {0, 0}, e[2] = {n - 1, n - 1};
        int i, j, t = 0, moves = 0, kind = 0;
        for (i = 0; i < n; i++)
            for (j = 0; j < n; j++) {
                char ch;
                scanf(" %c", &ch);
                g[i][j] = (ch == 'W') + (ch == 'S') * 2 + (ch == 'N') * 3;
            }
        while (moves <= 100) {
            if (s[0] == e[0] && s[1] == e[1]) { kind = 1; break; }
            log_[t] = s[0] * 27000 + s[1] * 900 + e[0] * 30 + e[1];
            for (i = t % 4; i < t; i += 4)
                if (log_[i] == log_[t]) kind = 2;
            if (kind) break;
            drift(s, t);
            j = abs(s[0] - e[0]) <= abs(s[1] - e[1]);
            s[j] += (e[j] > s[j]) - (e[j] < s[j]);
            moves += 2;
            drift(e, t);
            t++;
        }
        printf("Case %d:\n", ++c);
        if (kind == 1) printf("Get the treasure! At step %d.\n", t);
        else if (kind == 2) printf("Impossible. At step %d.\n", t);
        else printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
