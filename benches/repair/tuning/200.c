#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char map[32][32];
int n;

void drift(int *r, int *c, int t)
{
    static const char ring[] = "EWSN";
    char m = ring[(strchr(ring, map[*r][*c]) - ring + t) % 4];
    if (m == 'E' && *c != n - 1) *c += 1;
    if (m == 'W' && *c != 0) *c -= 1;
    if (m == 'S' && *r != n - 1) *r += 1;
    if (m == 'N' && *r != 0) *r -= 1;
}

int main(void)
{
    int no = 0, i, t, past[101];
    while (scanf("%d", &n) == 1 && n != 0) {
        int r = 0, c = 0, tr = n - 1, tc = n - 1, loop = 0;
        int aim_r = tr, aim_c = tc;
        for (i = n - 1; i >= 0; i--)
            scanf("%s", map[i]);
        for (t = 0; t <= 100; t++) {
            if (r == tr && c == tc) break;
            past[t] = r * 27000 + c * 900 + tr * 30 + tc;
            for (i = t - 4; i >= 0; i -= 4)
                if (past[i] == past[t]) loop = 1;
            if (loop) break;
            drift(&tr, &tc, t);
            drift(&r, &c, t);
            if (abs(aim_r - r) > abs(aim_c - c)) r += aim_r > r ? 1 : -1;
            else if (aim_c != c) c += aim_c > c ? 1 : -1;
        }
        printf("Case %d:\n", ++no);
        if (loop) printf("Impossible. At step %d.\n", t);
        else if (t <= 100) printf("Get the treasure! At step %d.\n", t);
        else printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
