#include <stdio.h>

struct point { int r, c; };
struct point hs[128], ht[128];
char cell[32][32];
int size, answer, when;

struct point moved(struct point p, char d)
{
    if (d == 'E' && p.c != size - 1) p.c += 1;
    if (d == 'W' && p.c != 0) p.c -= 1;
    if (d == 'S' && p.r != size - 1) p.r += 1;
    if (d == 'N' && p.r != 0) p.r -= 1;
    return p;
}

int apart(struct point a, struct point b)
{
    return (a.r - b.r) * (a.r - b.r) + (a.c - b.c) * (a.c - b.c);
}

char turned(char d, int t)
{
    for (t %= 4; t > 0; t--)
        d = d == 'E' ? 'W' : d == 'W' ? 'S' : d == 'S' ? 'N' : 'E';
    return d;
}

void search(void)
{
    struct point s = {0, 0}, g = {size - 1, size - 1};
    for (when = 0; when <= 100; when++) {
        if (apart(s, g) == 0) { answer = 1; return; }
        for (int i = when - 4; i >= 0; i -= 4)
            if (apart(hs[i], s) + apart(ht[i], g) == 0) { answer = 2; return; }
        hs[when] = s;
        ht[when] = g;
        struct point base = s = moved(s, turned(cell[s.r][s.c], when));
        for (int i = 0; i < 4; i++)
            if (apart(moved(base, "EWNS"[i]), g) < apart(s, g)) s = moved(base, "EWNS"[i]);
        g = moved(g, turned(cell[g.r][g.c], when));
    }
}

int main(void)
{
    int id = 0;
    while (scanf("%d", &size) == 1 && size) {
        for (int i = 0; i < size; i++) scanf("%s", cell[i]);
        search();
        printf("Case %d:\n", ++id);
        if (answer == 1) printf("Get the treasure! At step %d.\n\n", when);
        else if (answer == 2) printf("Impossible. At step %d.\n\n", when);
        else printf("Not sure.\n\n");
    }
    return 0;
}
