#include <cstdio>
#include <cstring>
#include <cstdlib>
const int M = 900;
char mz[31][32];
bool seen[M][M][4];
int n;
int drift(int id, int t)
{
    int r = id / n, c = id % n, k;
    for (k = 0; "EWSN"[k] != mz[r][c]; k++);
    k = (k + t) % 4;
    if (k == 0 && c < n - 1) return id + 1;
    if (k == 1 && c > 0) return id - 1;
    if (k == 2 && r < n - 1) return id + n;
    if (k == 3 && r > 0) return id - n;
    return id;
}
int walk(int id, int to)
{
    int dr = to / n - id / n, dc = to % n - id % n;
    if (abs(dr) > abs(dc)) return dr > 0 ? id + n : id - n;
    if (dc == 0) return id;
    return dc > 0 ? id + 1 : id - 1;
}
int main()
{
    int no = 0;
    while (scanf("%d", &n) == 1 && n)
    {
        for (int i = 0; i < n; i++) scanf("%s", mz[i]);
        memset(seen, 0, n * n * n * n * 4);
        int a = 0, b = n * n - 1, t;
        printf("Case %d:\n", ++no);
        for (t = 0; t <= 100; t++)
        {
            if (a == b) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (seen[a][b][t % 4]) { printf("Impossible. At step %d.\n\n", t); break; }
            seen[a][b][t % 4] = true;
            a = walk(drift(a, t), b);
            b = drift(b, t);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
    return 0;
}
