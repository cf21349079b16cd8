#include <stdio.h>
#include <string.h>

int n;
char a[31][31];
int last[4][900];

int move(int p, int t)
{
    int x = p / n, y = p % n;
    int k = (strchr("EWSN", a[x][y]) - "EWSN" + t) % 4;
    int nx = x + (k == 2) - (k == 3), ny = y + (k == 0) - (k == 1);
    if (nx < 0 || ny < 0 || nx >= n || ny >= n) return p;
    return nx * n + ny;
}

int main()
{
    int cases = 0;
    while (scanf("%d", &n) == 1 && n) {
        int i, t, s = 0, e = n * n - 1;
        for (i = 0; i < n; i++) scanf("%s", a[i]);
        memset(last, 0, sizeof(last));
        printf("Case %d:\n", ++cases);
        for (t = 0; t <= 100; t++) {
            int dr, dc;
            if (s == e) {
                printf("Get the treasure! At step %d.\n\n", t);
                break;
            }
            if (last[t % 4][s] == e + 1) {
                printf("Impossible. At step %d.\n\n", t);
                break;
            }
            last[t % 4][s] = e + 1;
            s = move(s, t);
            dr = e / n - s / n;
            dc = e % n - s % n;
            if (dr * dr > dc * dc) s += dr > 0 ? n : -n;
            else if (dc) s += dc > 0 ? 1 : -1;
            e = move(e, t);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
    return 0;
}
