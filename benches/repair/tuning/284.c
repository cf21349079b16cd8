#include <stdio.h>
typedef struct { int r, c; } P;
int n;
char m[32][32];
P A[105], B[105];
int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
int inside(P p) { return p.r < n && p.c >= 0 && p.c < n; }
int eq(P p, P q) { return p.r == q.r && p.c == q.c; }
int sq(int v) { return v * v; }
P drift(P p, int t)
{
    char ch = m[p.r][p.c];
    int k = ((ch == 'E' ? 0 : ch == 'W' ? 1 : ch == 'S' ? 2 : 3) + t) % 4;
    P q = {p.r + dr[k], p.c + dc[k]};
    return inside(q) ? q : p;
}
P walk(P p, P to)
{
    if (sq(p.r - to.r) > sq(p.c - to.c)) p.r += p.r < to.r ? 1 : -1;
    else if (p.c != to.c) p.c += p.c < to.c ? 1 : -1;
    return p;
}
void solve(void)
{
    int t, u;
    A[0].r = A[0].c = 0;
    B[0].r = B[0].c = n - 1;
    for (t = 0; t <= 100; t++) {
        if (eq(A[t], B[t])) { printf("Get the treasure! At step %d.\n\n", t); return; }
        u = t - 4;
        if (u >= 0 && eq(A[u], A[t]) && eq(B[u], B[t])) { printf("Impossible. At step %d.\n\n", t); return; }
        A[t + 1] = walk(drift(A[t], t), B[t]);
        B[t + 1] = drift(B[t], t);
    }
    printf("Not sure.\n\n");
}
int main(void)
{
    int i, k = 1;
    while (scanf("%d", &n) == 1 && n) {
        for (i = 0; i < n; i++) scanf("%s", m[i]);
        printf("Case %d:\n", k++);
        solve();
    }
    return 0;
}
