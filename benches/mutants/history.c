#include <stdio.h>
int n, mark[32][32]; //: input
int past[128][4]; //: loop
void go(int *r, int *c, int d) {
    if (d == 0 && *c < n - 1) *c += 1; //: moves
    if (d == 1 && *c > 0) *c -= 1; //: moves
    if (d == 2 && *r < n - 1) *r += 1; //: moves
    if (d == 3 && *r > 0) *r -= 1; //: moves
}
int absolute(int v) {
    return v < 0 ? -v : v; //: moves
}
void solve(void) {
    int r = 0, c = 0; //: moves
    int tr = n - 1, tc = n - 1; //: moves
    for (int t = 0;; t++) { //: limit moves
        if (r == tr && c == tc) { //: catch
            printf("Get the treasure! At step %d.\n\n", t); //: output catch
            return; //: output catch
        }
        for (int i = t % 4; i < t; i += 4) { //: loop
            if (past[i][0] != r || past[i][1] != c) continue; //: loop
            if (past[i][2] == tr && past[i][3] == tc) { //: loop
                printf("Impossible. At step %d.\n\n", t); //: output loop
                return; //: output loop
            }
        }
        if (t == 100) break; //: limit
        past[t][0] = r; //: loop
        past[t][1] = c; //: loop
        past[t][2] = tr; //: loop
        past[t][3] = tc; //: loop
        go(&r, &c, (mark[r][c] + t) % 4); //: moves
        int down = tr - r, right = tc - c; //: moves
        if (down != 0 || right != 0) { //: moves
            if (absolute(right) >= absolute(down)) { //: moves
                go(&r, &c, right > 0 ? 0 : 1); //: moves
            } else {
                go(&r, &c, down > 0 ? 2 : 3); //: moves
            }
        }
        go(&tr, &tc, (mark[tr][tc] + t) % 4); //: moves
    }
    printf("Not sure.\n\n"); //: output limit
}
int main(void) {
    char row[64]; //: input
    for (int number = 1; scanf("%d", &n) == 1; number++) { //: input output
        if (n == 0) break; //: input
        for (int i = 0; i < n; i++) { //: input
            scanf("%s", row); //: input
            for (int j = 0; j < n; j++) { //: input
                mark[i][j] = row[j] == 'E' ? 0 : row[j] == 'W' ? 1 : row[j] == 'S' ? 2 : 3; //: input moves
            }
        }
        printf("Case %d:\n", number); //: output
        solve(); //: output
    }
    return 0; //: output
}
