#include <cstdio>
#include <cstring>
#include <algorithm>
using namespace std;
struct P { int x, y; } A[105], B[105];
int n;
char s[40][40];
bool eq(P a, P b) { return a.x == b.x && a.y == b.y; }
P fl(P a, int t) {
    int k = 0;
    while ("EWSN"[k] != s[a.x][a.y]) k++;
    k = (k + t) % 4;
    if (k < 2) a.y = k ? max(a.y - 1, 0) : min(a.y + 1, n - 1);
    else a.x = k == 3 ? max(a.x - 1, 0) : min(a.x + 1, n - 1);
    return a;
}
P wk(P a, P b) {
    if (eq(a, b)) return a;
    if (abs(a.y - b.y) >= abs(a.x - b.x)) a.y += a.y < b.y ? 1 : -1;
    else a.x += a.x < b.x ? 1 : -1;
    return a;
}
void work() {
    A[0] = {0, 0};
    B[0] = {n - 1, n - 1};
    for (int i = 0; i <= 100; i++) {
        if (A[i].x + A[i].y == B[i].x + B[i].y) {
            printf("Get the treasure! At step %d.\n", i);
            return;
        }
        for (int j = i - 4; j >= 0; j -= 4)
            if (eq(A[i], A[j]) && eq(B[i], B[j])) {
                printf("Impossible. At step %d.\n", i);
                return;
            }
        A[i + 1] = wk(fl(A[i], i), B[i]);
        B[i + 1] = fl(B[i], i);
    }
    puts("Not sure.");
}
int main() {
    for (int c = 1; scanf("%d", &n) == 1 && n; c++) {
        for (int i = 0; i < n; i++) scanf("%s", s[i]);
        printf("Case %d:\n", c);
        work();
        puts("");
    }
}
