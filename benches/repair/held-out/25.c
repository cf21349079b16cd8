#include <stdio.h>
#include <stdlib.h>
#define MAX 40
#define PF(x) ((x) * (x))

typedef struct {
    int hang;
    int lie;
} WeiZhi;

char migong[MAX][MAX];
WeiZhi ren[128], bao[128];
int n;

int xiangtong(WeiZhi a, WeiZhi b) {
    return a.hang == b.hang && a.lie == b.lie;
}

void dayin(void) {
    int i;
    for (i = 0; i < n; i++) puts(migong[i]);
}

// E->W->S->N->E
void bian(char *p) {
    *p = *p == 'E' ? 'W' : *p == 'W' ? 'S' : *p == 'S' ? 'N' : 'E';
}

WeiZhi zou(WeiZhi p, char c) {
    WeiZhi q = p;
    if (c == 'E') q.lie++;
    else if (c == 'W') q.lie--;
    else if (c == 'S') q.hang++;
    else if (c == 'N') q.hang--;
    if (q.hang < 0 || q.hang >= n || q.lie < 0 || q.lie >= n) return p;
    return q;
}

// 返回 1 找到, 2 循环, 0 不确定
int moni(int *bu) {
    int t, i;
    for (t = 0; t <= 100; t++) {
        WeiZhi r = ren[t], b = bao[t], p, q;
        int zuixiao = 99999;
        *bu = t;
        if (xiangtong(r, b)) return 1;
        for (i = 0; i < t; i++) {
            if ((t - i) % 4 == 0 && xiangtong(ren[i], r) && xiangtong(bao[i], b)) return 2;
        }
        p = zou(r, migong[r.hang][r.lie]);
        for (i = 0; i < 5; i++) {
            q = zou(p, "-EWNS"[i]);
            if (PF(q.hang - b.hang) + PF(q.lie - b.lie) < zuixiao) {
                zuixiao = PF(q.hang - b.hang) + PF(q.lie - b.lie);
                ren[t + 1] = q;
            }
        }
        bao[t + 1] = zou(b, migong[b.hang][b.lie]);
        bian(&migong[r.hang][r.lie]);
        bian(&migong[b.hang][b.lie]);
    }
    return 0;
}

int main(void) {
    int i, zu = 0, bu, jieguo;
    while (scanf("%d", &n) == 1 && n > 0) {
        for (i = 0; i < n; i++) scanf("%s", migong[i]);
        ren[0].hang = ren[0].lie = 0;
        bao[0].hang = bao[0].lie = n - 1;
        jieguo = moni(&bu);
        printf("Case %d:\n", ++zu);
        if (jieguo == 1) printf("Get the treasure! At step %d.\n\n", bu);
        else if (jieguo == 2) printf("Impossible. At step %d.\n\n", bu);
        else printf("Not sure.\n\n");
    }
    return 0;
}
