#include <cstdio>
#include <cstdlib>

struct State { int sx, sy, tx, ty, phase; } st[110];
int n;
char z[35][35];

int kind(char c) { return c == 'N' ? 3 : c == 'S' ? 2 : c == 'W'; }

void push(int *x, int *y, int t) {
    int k = (kind(z[*x][*y]) + t) % 4;
    if (k == 0 && *y + 1 < n) ++*y;
    if (k == 1 && *y > 0) --*y;
    if (k == 2 && *x + 1 < n) ++*x;
    if (k == 3 && *x > 0) --*x;
}

bool appeared(int t) {
    for (int i = 1; i < t; i++)
        if (st[i].sx == st[t].sx && st[i].sy == st[t].sy && st[i].tx == st[t].tx &&
            st[i].ty == st[t].ty && st[i].phase == st[t].phase)
            return true;
    return false;
}

int main() {
    int cs = 0;
    while (scanf("%d", &n) > 0 && n) {
        for (int i = 0; i < n; i++) scanf("%s", z[i]);
        printf("Case %d:\n", ++cs);
        int a = 0, b = 0, c = n - 1, d = n - 1;
        bool done = false;
        for (int t = 0; t <= 100 && !done; t++) {
            st[t] = {a, b, c, d, t % 3};
            if (a == c && b == d) {
                printf("Get the treasure! At step %d.\n\n", t);
                done = true;
            } else if (appeared(t)) {
                printf("Impossible. At step %d.\n\n", t);
                done = true;
            }
            push(&a, &b, t);
            if (abs(a - c) > abs(b - d)) a < c ? a++ : a--;
            else if (b != d) b < d ? b++ : b--;
            push(&c, &d, t);
        }
        if (!done) printf("Not sure.\n\n");
    }
    return 0;
}
