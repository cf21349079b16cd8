#include <stdio.h>
#include <stdlib.h>
#include <string.h>
char a[40][40];
int n, key[101];
void mark(int v[], int t)
{
    int k = (strchr("EWSN", a[v[0]][v[1]]) - "EWSN" + t) % 4, i = k < 2, z = v[i] + 1 - k % 2 * 2;
    if (z >= 0 && z < n) v[i] = z;
}
int main()
{
    int i, t, c = 0;
    while (scanf("%d", &n) == 1 && n) {
        int s[2] = {0, 0}, e[2], f = 0;
        printf("Case %d:\n", ++c);
        if (n == 1) {
            printf("Get the treasure! At step 0.\n\n");
            continue;
        }
        for (i = 0; i < n; i++) scanf("%s", a[i]);
        e[0] = e[1] = n - 1;
        key[0] = e[0] * 33;
        for (t = 1; t <= 100; t++) {
            mark(s, t - 1);
            i = abs(s[0] - e[0]) <= abs(s[1] - e[1]);
            s[i] += (e[i] > s[i]) - (e[i] < s[i]);
            mark(e, t - 1);
            if (s[0] == e[0] && s[1] == e[1]) { f = 1; break; }
            key[t] = ((s[0] * 32 + s[1]) * 32 + e[0]) * 32 + e[1];
            for (i = t - 4; i >= 0; i -= 4) if (key[i] == key[t]) f = 2;
            if (f) break;
        }
        if (f == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (f) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
