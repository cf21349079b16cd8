#include <cstdio>
#include <cstring>
#include <cmath>
using namespace std;
int n, dir[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
int order[4] = {0, 1, 3, 2};
char maze[35][35];
bool used[31][31][31][31];
int id(char c) {
    switch (c) {
    case 'E': return 0;
    case 'W': return 1;
    case 'S': return 2;
    }
    return 3;
}
void step(int &x, int &y, int d) {
    int xx = x + dir[d][0], yy = y + dir[d][1];
    if (xx < 0 || yy < 0 || xx >= n || yy >= n) return;
    x = xx;
    y = yy;
}
void work() {
    memset(used, false, sizeof used);
    int x1 = 0, y1 = 0, x2 = n - 1, y2 = n - 1;
    for (int t = 0; t < 100; t++) {
        if (x1 == x2 && y1 == y2) {
            printf("Get the treasure! At step %d.\n\n", t);
            return;
        }
        if (used[x1][y1][x2][y2]) {
            printf("Impossible. At step %d.\n\n", t);
            return;
        }
        used[x1][y1][x2][y2] = true;
        step(x1, y1, (id(maze[x1][y1]) + t) % 4);
        double mn = sqrt(1.0 * (x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2));
        int pick = -1;
        for (int i = 0; i < 4; i++) {
            int x = x1, y = y1;
            step(x, y, order[i]);
            double now = sqrt(1.0 * (x - x2) * (x - x2) + (y - y2) * (y - y2));
            if (now < mn) {
                mn = now;
                pick = order[i];
            }
        }
        if (pick != -1) step(x1, y1, pick);
        step(x2, y2, (id(maze[x2][y2]) + t) % 4);
    }
    printf("Not sure\n\n");
}
int main() {
    for (int k = 1; ~scanf("%d", &n) && n; k++) {
        for (int i = 0; i < n; i++) scanf("%s", maze[i]);
        printf("Case %d:\n", k);
        work();
    }
}
