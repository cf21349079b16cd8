#include <stdio.h>
#include <string.h>

int n, mark[30][30];
int dr[5] = {0, 0, 1, -1, 0}, dc[5] = {1, -1, 0, 0, 0};
char been[30][30][30][30][4];

void drift(int p[2], int t)
{
    int k = (mark[p[0]][p[1]] + t) % 4;
    p[0] += dr[k];
    p[1] += dc[k];
    if (p[0] < 0 || p[0] >= n || p[1] < 0 || p[1] >= n) {
        p[0] -= 2 * dr[k];
        p[1] -= 2 * dc[k];
    }
}

void walk(int p[2], int r, int c)
{
    int order[5] = {4, 0, 1, 3, 2}, i, best = 0, least = 10000;
    for (i = 0; i < 5; i++) {
        int a = p[0] + dr[order[i]] - r, b = p[1] + dc[order[i]] - c;
        if (a * a + b * b < least) {
            least = a * a + b * b;
            best = order[i];
        }
    }
    p[0] += dr[best];
    p[1] += dc[best];
}

int main(void)
{
    int i, j, t, id = 0;
    char row[40];
    while (scanf("%d", &n) == 1 && n) {
        int s[2] = {0, 0}, g[2];
        g[0] = g[1] = n - 1;
        for (i = 0; i < n; i++) {
            scanf("%s", row);
            for (j = 0; j < n; j++) mark[i][j] = row[j] == 'E' ? 0 : row[j] == 'W' ? 1 : row[j] == 'S' ? 2 : 3;
        }
        memset(been, 0, sizeof been);
        printf("Case %d:\n", ++id);
        for (t = 0; t <= 100; t++) {
            if (s[0] == g[0] && s[1] == g[1]) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (been[s[0]][s[1]][g[0]][g[1]][t % 4]++) { printf("Impossible. At step %d.\n\n", t); break; }
            drift(s, t);
            walk(s, n - 1, n - 1);
            drift(g, t);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
    return 0;
}
