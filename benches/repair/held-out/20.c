#include <stdio.h>

static char stamp[4][900][900];
static char text[30][32];
static int n;

static int follow(int at, int t) {
    int r = at / 30, c = at % 30;
    char m = text[r][c];
    int k = ((m == 'W') + (m == 'S') * 2 + (m == 'N') * 3 + t) % 4;
    if (k == 0 && c + 1 < n) return at + 1;
    if (k == 1 && c > 0) return at - 1;
    if (k == 2 && r + 1 < n) return at + 30;
    if (k == 3 && r > 0) return at - 30;
    return at;
}

static int toward(int at, int goal) {
    int r = goal / 30 - at / 30, c = goal % 30 - at % 30;
    if (at == goal) return at;
    if (c * c >= r * r) return c > 0 ? at + 1 : at - 1;
    return r > 0 ? at + 30 : at - 30;
}

int main(void) {
    for (int id = 1; scanf("%d", &n) == 1 && n; id++) {
        for (int i = 0; i < n; i++) scanf("%31s", text[i]);
        int me = 0, goal = (n - 1) * 31, t = 0;
        while (t <= 100 && me != goal && stamp[t % 4][me][goal] != id) {
            stamp[t % 4][me][goal] = id;
            me = toward(follow(me, t), goal);
            goal = follow(goal, t);
            t++;
        }
        printf("Case %d:\n", id);
        if (t > 100) puts("Not sure.");
        else if (me == goal) printf("Get the treasure! At step %d.\n", t);
        else printf("Impossible. At step %d.\n", t);
        puts("");
    }
    return 0;
}
