#include <cstdio>
#include <cstring>
#include <cstdlib>
using namespace std;
char mp[35][35];
bool used[31][31][31][31][4];
int n;
const int mx[] = {0, 0, 1, -1}, my[] = {1, -1, 0, 0};
void flow(int &x, int &y, int t) {
    int k = (strchr("EWSN", mp[x][y]) - "EWSN" + t) % 4;
    int u = x + mx[k], v = y + my[k];
    if (u >= 0 && u < n && v >= 0 && v < n) x = u, y = v;
}
void work() {
    memset(used, 0, sizeof(used));
    int sx = 0, sy = 0, ex = n - 1, ey = n - 1;
    for (int t = 0; t <= 100; t++) {
        if (sx == ex && sy == ex) {
            printf("Get the treasure! At step %d.\n\n", t);
            return;
        }
        bool &was = used[sx][sy][ex][ey][t % 2];
        if (was) {
            printf("Impossible. At step %d.\n", t);
            return;
        }
        was = true;
        flow(sx, sy, t);
        if (abs(ex - sx) > abs(ey - sy)) sx += ex > sx ? 1 : -1;
        else if (ey != sy) sy += ey > sy ? 1 : -1;
        flow(ex, ey, t);
    }
    printf("Not sure.\n\n");
}
int main() {
    for (int kase = 1; scanf("%d", &n) == 1 && n; kase++) {
        for (int i = 0; i < n; i++) scanf("%s", mp[i]);
        printf("Case %d:\n", kase);
        work();
    }
    return 0;
}
