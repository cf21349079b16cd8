#include <stdio.h>
#include <stdlib.h>
int n, t, v[4], past[101][4];
char s[40][40];
void fix(int *p)
{
    if (p[0] < 1) p[0] = 1;
    if (p[0] > n) p[0] = n;
    if (p[1] < 1) p[1] = 1;
}
void drift(int *p)
{
    int k = 0;
    while (k < 3 && "EWSN"[k] != s[p[0]][p[1]]) k++;
    k = (k + t) % 4;
    p[1] += (k == 0) - (k == 1);
    p[0] += (k == 2) - (k == 3);
    fix(p);
}
int main(void)
{
    int no = 0, i, j, end;
    while (scanf("%d", &n) == 1 && n) {
        for (i = 1; i <= n; i++) scanf("%s", s[i] + 1);
        v[0] = v[1] = 1;
        v[2] = v[3] = n;
        for (end = t = 0; t <= 100; t++) {
            if (v[0] == v[2] && v[1] == v[3]) { end = 1; break; }
            for (i = t - 4; i >= 0; i -= 4) {
                for (j = 0; j < 4 && past[i][j] == v[j]; j++);
                if (j == 4) end = 2;
            }
            if (end) break;
            for (j = 0; j < 4; j++) past[t][j] = v[j];
            drift(v);
            if (abs(v[0] - v[2]) > abs(v[1] - v[3])) v[0] += v[0] < v[2] ? 1 : -1;
            else if (v[1] != v[3]) v[1] += v[1] < v[3] ? 1 : -1;
            drift(v + 2);
        }
        printf("Case %d:\n", ++no);
        if (end == 1) printf("Get the treasure! At step %d.\n\n", t);
        else if (end == 2) printf("Impossible. At step %d.\n\n", t);
        else printf("Not sure.\n\n");
    }
    return 0;
}
