#include <stdio.h>
#include <stdlib.h>

char a[31][31];
int n, key[101];

int turn(char c, int t)
{
    int k = 3;
    if (c == 'E') k = 0;
    if (c == 'W') k = 1;
    if (c == 'S') k = 2;
    return (k + t) % 4;
}

void step(int *x, int *y, int k)
{
    switch (k) {
    case 0: if (*y + 1 < n) ++*y; return;
    case 1: if (*y) --*y; return;
    case 2: if (*x + 1 < n) ++*x; return;
    case 3: if (*x) --*x; return;
    }
}

int repeated(int t)
{
    int i;
    for (i = 0; i <= t; i++)
        if (key[i] == key[t]) return 1;
    return 0;
}

int main()
{
    int i, t, m = 0;
    while (scanf("%d", &n) == 1 && n) {
        int x = 0, y = 0, p = n - 1, q = n - 1;
        for (i = 0; i < n; i++) scanf("%s", a[i]);
        printf("Case %d:\n", ++m);
        for (t = 0; t <= 100; t++) {
            key[t] = (((x * 32 + y) * 32 + p) * 32 + q) * 4 + t % 4;
            if (x == p && y == q) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (repeated(t)) { printf("Impossible. At step %d.\n\n", t); break; }
            step(&x, &y, turn(a[x][y], t));
            if (abs(x - p) > abs(y - q)) step(&x, &y, x < p ? 2 : 3);
            else if (y != q) step(&x, &y, y < q ? 0 : 1);
            step(&p, &q, turn(a[p][q], t));
        }
        if (t == 101) printf("Not sure.\n\n");
    }
    return 0;
}
