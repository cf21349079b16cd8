#include <bits/stdc++.h>
using namespace std;
const int N = 33;
int n, w[N][N];
char str[N][N];
int fx[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
struct node { int x, y; } A, B;
void mv(node &p, int t) {
    int d = (w[p.x][p.y] + t) % 4;
    node q = {p.x + fx[d][0], p.y + fx[d][1]};
    if (q.x >= 1 && q.x <= n && q.y >= 1 && q.y <= n) p = q;
}
void work() {
    for (int i = 1; i <= n; i++) scanf("%s", str[i] + 1);
    A = {1, 1}, B = {n, n};
    set<array<int, 5>> S;
    for (int t = 0; t <= 100; t++) {
        if (A.x == B.x && A.y == B.y) return (void)printf("Get the treasure! At step %d.\n\n", t);
        if (!S.insert({A.x, A.y, B.x, B.y, t % 4}).second) return (void)printf("Impossible. At step %d.\n\n", t);
        mv(A, t);
        if (abs(A.x - B.x) > abs(A.y - B.y)) A.x += A.x < B.x ? 1 : -1;
        else if (A.y != B.y) A.y += A.y < B.y ? 1 : -1;
        mv(B, t);
    }
    puts("Not sure.\n");
}
int main() {
    for (int c = 1; scanf("%d", &n) == 1 && n; c++) printf("Case %d:\n", c), work();
}
