#include <stdio.h>
#include <stdlib.h>

typedef struct { int x, y; } Point;

int n;
char s[40][40];
Point A[102], B[102];

Point blow(Point p, int t)
{
    int k = 0;
    switch (s[p.x][p.y]) {
    case 'W': k = 1; break;
    case 'S': k = 2; break;
    case 'N': k = 3; break;
    }
    k = (k + t) % 4;
    if (k == 0 && p.y < n - 1) p.y++;
    else if (k == 1 && p.y > 0) p.y--;
    else if (k == 2 && p.x < n - 1) p.x++;
    else if (k == 3 && p.x > 0) p.x--;
    return p;
}

Point chase(Point p, Point q)
{
    int wide = abs(q.y - p.y) >= abs(q.x - p.x);
    if (wide && q.y > p.y) p.y++;
    else if (wide && q.y < p.y) p.y--;
    else if (q.x > p.x) p.x++;
    return p;
}

int equal(Point p, Point q) { return p.x == q.x && p.y == q.y; }

int main()
{
    int num = 0, i, t;
    while (scanf("%d", &n) == 1 && n) {
        Point me = {0, 0}, it;
        it.x = it.y = n - 1;
        for (i = 0; i < n; i++) scanf("%s", s[i]);
        printf("Case %d:\n", ++num);
        for (t = 0; t <= 100; t++) {
            if (equal(me, it)) {
                printf("Get the treasure! At step %d.\n\n", t);
                goto next;
            }
            for (i = t % 4; i < t; i += 4)
                if (equal(A[i], me) && equal(B[i], it)) {
                    printf("Impossible. At step %d.\n\n", t);
                    goto next;
                }
            A[t] = me;
            B[t] = it;
            me = chase(blow(me, t), it);
            it = blow(it, t);
        }
        printf("Not sure.\n\n");
    next:;
    }
    return 0;
}
