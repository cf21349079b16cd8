#include <stdio.h>
#include <string.h>
#include <math.h>

struct pos { int r, c; };
int n;
char mz[31][31];
char seen[4][900][900];

int length(struct pos a, struct pos b)
{
    return sqrt((a.r - b.r) * (a.r - b.r) + (a.c - b.c) * (a.c - b.c));
}

struct pos beside(struct pos p, char d)
{
    if (d == 'E' && p.c + 1 < n) p.c++;
    if (d == 'W' && p.c > 0) p.c--;
    if (d == 'S' && p.r + 1 < n) p.r++;
    if (d == 'N' && p.r > 0) p.r--;
    return p;
}

struct pos carried(struct pos p, int t)
{
    return beside(p, strchr("EWSNEWS", mz[p.r][p.c])[t % 4]);
}

int main()
{
    int i, t, k = 0;
    while (scanf("%d", &n) == 1 && n) {
        struct pos me = {0, 0}, box = {n - 1, n - 1}, from;
        for (i = 0; i < n; i++) scanf("%s", mz[i]);
        memset(seen, 0, sizeof seen);
        printf("Case %d:\n", ++k);
        for (t = 0; t <= 100; t++) {
            if (me.r == box.r && me.c == box.c) {
                printf("Get the treasure! At step %d.\n\n", t);
                break;
            }
            if (seen[t % 4][me.r * n + me.c][box.r * n + box.c]++) {
                printf("Impossible. At step %d.\n\n", t);
                break;
            }
            me = from = carried(me, t);
            for (i = 0; i < 4; i++)
                if (length(beside(from, "EWNS"[i]), box) < length(me, box)) me = beside(from, "EWNS"[i]);
            box = carried(box, t);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
    return 0;
}
