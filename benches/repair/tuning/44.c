#include <stdio.h>
#include <stdlib.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))

int n, dir[35][35], keys[200], total;
int step[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

int dist(int x, int y, int a, int b) {
    return MAX(abs(x - a), abs(y - b));
}

int out(int x, int y) { return x < 1 || y < 1 || x > n || y > n; }

void rotate(void) {
    int i, j;
    for (i = 1; i <= n; i++)
        for (j = 1; j <= n; j++)
            dir[i][j] = (dir[i][j] + 3) % 4;
}

int repeated(int key) {
    int i;
    for (i = 0; i < total; i++)
        if (keys[i] == key) return 1;
    keys[total++] = key;
    return 0;
}

int main() {
    int cas = 1, i, j, t;
    char ch;
    while (scanf("%d", &n), n) {
        int x = 1, y = 1, a = n, b = n;
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++) {
                scanf(" %c", &ch);
                dir[i][j] = ch == 'E' ? 0 : ch == 'W' ? 1 : ch == 'S' ? 2 : 3;
            }
        total = 0;
        printf("Case %d\n", cas++);
        for (t = 0; t <= 100; t++) {
            int d, nx, ny, rank[4] = {0, 1, 3, 2};
            if (x == a && y == b) {
                printf("Get the treasure! At step %d.\n", t);
                break;
            }
            if (repeated((((x * 31 + y) * 31 + a) * 31 + b) * 4 + t % 4)) {
                printf("Impossible. At step %d.\n", t);
                break;
            }
            d = dir[x][y];
            if (!out(x + step[d][0], y + step[d][1])) { x += step[d][0]; y += step[d][1]; }
            nx = x; ny = y;
            for (i = 0; i < 4; i++) {
                int u = x + step[rank[i]][0], v = y + step[rank[i]][1];
                if (!out(u, v) && dist(u, v, a, b) < dist(nx, ny, a, b)) { nx = u; ny = v; }
            }
            x = nx; y = ny;
            d = dir[a][b];
            if (!out(a + step[d][0], b + step[d][1])) { a += step[d][0]; b += step[d][1]; }
            rotate();
        }
        if (t > 100) printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
