#include <stdio.h>
#include <string.h>

char maze[40][40];
int n, now;
struct state { int sx, sy, tx, ty; } st[128];

char look(int x, int y) {
    static char ring[] = "EWSNEWSN";
    return strchr(ring, maze[x][y])[now % 4];
}

void walk(int *x, int *y, char c) {
    int nx = *x, ny = *y;
    if (c == 'E') ny++;
    if (c == 'W') ny--;
    if (c == 'N') nx--;
    if (c == 'S') nx++;
    if (nx >= 0 && nx < n && ny >= 0 && ny < n) { *x = nx; *y = ny; }
}

int judge(void) {
    struct state s = {0, 0, n - 1, n - 1};
    now = 0;
    while (now <= 100) {
        int min = 1 << 30, bx = 0, by = 0;
        if (s.sx == s.tx && s.sy == s.ty) return 1;
        for (int i = now - 4; i >= 0; i -= 4)
            if (memcmp(&st[i], &s, sizeof s) == 0) return 2;
        st[now] = s;
        walk(&s.sx, &s.sy, look(s.sx, s.sy));
        for (int i = 0; i < 5; i++) {
            int x = s.sx, y = s.sy;
            walk(&x, &y, ".EWNS"[i]);
            int d = (x - s.tx) * (x - s.tx) + (y - s.ty) * (y - s.ty);
            if (d < min) { min = d; bx = x; by = y; }
        }
        s.sx = bx;
        s.sy = by;
        now++;
        walk(&s.tx, &s.ty, look(s.tx, s.ty));
    }
    return 0;
}

int main() {
    int k = 1;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%s", maze[i]);
        int r = judge();
        printf("Case %d:\n", k++);
        if (r == 1) printf("Get the treasure! At step %d.\n\n", now);
        else if (r == 2) printf("Impossible. At step %d.\n\n", now);
        else printf("Not sure.\n\n");
    }
    return 0;
}
