#include <stdio.h>
#include <math.h>
int N;
char a[35][35];
int hx[105], hy[105], gx[105], gy[105];
int dx[5] = {0, 0, 0, -1, 1}, dy[5] = {0, 1, -1, 0, 0};
int which(char c, int t) {
    int k = c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3;
    int to[4] = {1, 2, 4, 3};
    return to[(k + t) % 4];
}
int legal(int x, int y) { return x >= 0 && x < N && y >= 0 && y < N; }
void play() {
    int x = 0, y = 0, X = N - 1, Y = N - 1, t, i, k;
    for (t = 0; t < 101; t++) {
        double near;
        if (x == X && y == Y) { printf("Get the treasure! At step %d.\n", t); return; }
        for (i = 0; i < t; i++)
            if ((t - i) % 4 == 0 && hx[i] == x && hy[i] == y && gx[i] == X && gy[i] == Y) {
                printf("Impossible. At step %d.\n", t);
                return;
            }
        hx[t] = x; hy[t] = y; gx[t] = X; gy[t] = Y;
        k = which(a[x][y], t);
        if (legal(x + dx[k], y + dy[k])) { x += dx[k]; y += dy[k]; }
        near = sqrt(pow(x - X, 2) + pow(y - Y, 2));
        k = 0;
        for (i = 1; i < 5; i++) {
            double d = sqrt(pow(x + dx[i] - X, 2) + pow(y + dy[i] - Y, 2));
            if (d < near) {
                k = i;
            }
        }
        x += dx[k]; y += dy[k];
        k = which(a[X][Y], t);
        if (legal(X + dx[k], Y + dy[k])) { X += dx[k]; Y += dy[k]; }
    }
    printf("Not sure.\n");
}
int main() {
    int c = 0, i;
    while (scanf("%d", &N) != EOF) {
        if (!N) break;
        for (i = 0; i < N; i++) scanf("%s", a[i]);
        printf("Case %d:\n", ++c);
        play();
        printf("\n");
    }
    return 0;
}
