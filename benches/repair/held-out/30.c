#include <stdio.h>

struct pt { int r; int c; };
char room[35][35];
int n;
struct pt path1[110], path2[110];

int same(struct pt a, struct pt b) { return a.r == b.r && a.c == b.c; }
int dist(struct pt a, struct pt b) { return (a.r - b.r) * (a.r - b.r) + (a.c - b.c) * (a.c - b.c); }

struct pt one(struct pt a, int k) {
    struct pt b = a;
    if (k == 0) b.c++;
    else if (k == 1) b.c--;
    else if (k == 2) b.r++;
    else b.r--;
    return (b.r < 0 || b.c < 0 || b.r >= n || b.c >= n) ? a : b;
}

struct pt forced(struct pt a, int time) {
    char ch = room[a.r][a.c];
    return one(a, ((ch == 'E' ? 0 : ch == 'W' ? 1 : ch == 'S' ? 2 : 3) + time) % 4);
}

struct pt chosen(struct pt a, struct pt goal) {
    int ks[4] = {0, 1, 3, 2}, i;
    struct pt best = a;
    for (i = 0; i < 4; i++)
        if (dist(one(a, ks[i]), goal) < dist(best, goal)) best = one(a, ks[i]);
    return best;
}

int main() {
    int id = 0;
    while (scanf("%d", &n) == 1 && n) {
        struct pt s = {0, 0}, g;
        int time = 0, end = 0, i;
        g.r = g.c = n - 1;
        for (i = 0; i < n; i++) scanf("%s", room[i]);
        printf("Case %d:\n", ++id);
        while (!end) {
            int again = 0;
            for (i = time - 4; i >= 0; i -= 4) again |= same(path1[i], s) && same(path2[i], g);
            end = 1;
            if (same(s, g)) printf("Get the treasure! At step %d.\n\n", time);
            else if (again) printf("Impossible. At step %d.\n\n", time);
            else if (time >= 99) printf("Not sure.\n\n");
            else end = 0;
            path1[time] = s;
            path2[time] = g;
            s = chosen(s, g);
            s = forced(s, time);
            g = forced(g, time);
            time++;
        }
    }
    return 0;
}
