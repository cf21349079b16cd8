#include <stdio.h>
#include <string.h>
int n;
char g[40][40]; //: input
char vis[32][32][32][32][4]; //: loop
int dx[5] = {0, 0, 0, -1, 1}; //: moves
int dy[5] = {0, 1, -1, 0, 0}; //: moves
int inside(int x, int y) {
    return x >= 1 && x <= n && y >= 1 && y <= n; //: moves
}
int dir(char c) {
    if (c == 'E') return 1; //: moves input
    if (c == 'W') return 2; //: moves input
    if (c == 'N') return 3; //: moves input
    return 4; //: moves input
}
int dist(int a, int b, int c, int d) {
    return (a - c) * (a - c) + (b - d) * (b - d); //: moves
}
void turn(void) {
    for (int i = 1; i <= n; i++) { //: moves
        for (int j = 1; j <= n; j++) { //: moves
            if (g[i][j] == 'E') g[i][j] = 'W'; //: moves
            else if (g[i][j] == 'W') g[i][j] = 'S'; //: moves
            else if (g[i][j] == 'S') g[i][j] = 'N'; //: moves
            else g[i][j] = 'E'; //: moves
        }
    }
}
int main(void) {
    int cs = 0; //: output
    while (scanf("%d", &n) == 1 && n > 0) { //: input
        for (int i = 1; i <= n; i++) scanf("%s", g[i] + 1); //: input
        memset(vis, 0, sizeof(vis[0]) * (n + 1)); //: between-cases loop
        int x = 1, y = 1; //: moves
        int p = n, q = n; //: moves
        int res = 0; //: limit output
        int t = 0; //: limit moves
        for (; t <= 100; t++) { //: limit
            if (x == p && y == q) { //: catch
                res = 1; //: catch
                break; //: catch
            }
            if (vis[x][y][p][q][t % 4]) { //: loop
                res = 2; //: loop
                break; //: loop
            }
            vis[x][y][p][q][t % 4] = 1; //: loop
            int d = dir(g[x][y]); //: moves
            if (inside(x + dx[d], y + dy[d])) { //: moves
                x += dx[d]; //: moves
                y += dy[d]; //: moves
            }
            int best = 10000, k = 0; //: moves
            for (int i = 0; i < 5; i++) { //: moves
                if (!inside(x + dx[i], y + dy[i])) continue; //: moves
                int now = dist(x + dx[i], y + dy[i], p, q); //: moves
                if (now < best) { //: moves
                    best = now; //: moves
                    k = i; //: moves
                }
            }
            x += dx[k]; //: moves
            y += dy[k]; //: moves
            d = dir(g[p][q]); //: moves
            if (inside(p + dx[d], q + dy[d])) { //: moves
                p += dx[d]; //: moves
                q += dy[d]; //: moves
            }
            turn(); //: moves
        }
        printf("Case %d:\n", ++cs); //: output
        if (res == 1) printf("Get the treasure! At step %d.\n", t); //: output catch
        else if (res == 2) printf("Impossible. At step %d.\n", t); //: output loop
        else printf("Not sure.\n"); //: output limit
        printf("\n"); //: output
    }
    return 0; //: output
}
