#include <cstdio>
#include <cstring>
#define INF 1000
struct P { int x, y; } A[105], B[105];
int n, m[31][31];
int mx[] = {0, 0, 1, -1, 0}, my[] = {1, -1, 0, 0, 0};
int pri[] = {4, 0, 1, 3, 2};
P to(P p, int d) {
    P q = {p.x + mx[d], p.y + my[d]};
    return (q.x < 0 || q.x >= n || q.y < 0 || q.y >= n) ? p : q;
}
bool eq(P a, P b) { return a.x == b.x && a.y == b.y; }
int main() {
    char buf[64];
    for (int c = 1; scanf("%d", &n), n; c++) {
        for (int i = 0; i < n; i++) {
            scanf("%s", buf);
            for (int j = 0; j < n; j++) m[i][j] = strchr("EWSN", buf[j]) == NULL ? 0 : (buf[j] == 'W') + 2 * (buf[j] == 'S') + 3 * (buf[j] == 'N');
        }
        A[0].x = A[0].y = 0;
        B[0].x = B[0].y = n - 1;
        // first play it all, then look for the ending
        for (int t = 0; t < 100; t++) {
            P p = to(A[t], (m[A[t].x][A[t].y] + t) % 4);
            int low = INF;
            A[t + 1] = p;
            for (int k = 0; k < 5; k++) {
                P q = to(p, pri[k]);
                int d = (q.x - B[t].x) * (q.x - B[t].x) + (q.y - B[t].y) * (q.y - B[t].y);
                if (d < low) low = d, A[t + 1] = q;
            }
            B[t + 1] = to(B[t], (m[B[t].x][B[t].y] + t) % 4);
        }
        int res = 0, t;
        for (t = 0; t <= 100; t++) {
            if (eq(A[t], B[t])) res = 1;
            for (int s = t - 4; s >= 0 && !res; s -= 4)
                if (eq(A[s], A[t]) && eq(B[s], B[t])) res = 2;
            if (res) break;
        }
        printf("Case %d:\n", c);
        if (res == 0) printf("Not sure.\n\n");
        if (res == 1) printf("Get the treasure! At step %d.\n\n", t);
        if (res == 2) printf("Impossible. At step %d.\n\n", t);
    }
    return 0;
}
