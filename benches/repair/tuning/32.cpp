#include <cstdio>
#include <unordered_set>
int n;
char f[32][32];
std::unordered_set<int> book;

int dirAt(int p, int t) {
    char c = f[p / n][p % n];
    int base = 0;
    if (c == 'W') base = 1;
    if (c == 'S') base = 2;
    if (c == 'N') base = 3;
    return (base + t) % 4;
}
int shift(int p, int d) {
    if (d == 0) return p % n == n - 1 ? p : p + 1;
    if (d == 1) return p % n == 0 ? p : p - 1;
    if (d == 2) return p / n == n - 1 ? p : p + n;
    return p / n == 0 ? p : p - n;
}
int far(int p, int q) {
    int x = p / n - q / n, y = p % n - q % n;
    return x * x + y * y;
}
void dfs(int s, int e, int t) {
    if (s == e) {
        printf("Get the treasure! At step %d.\n", t);
        return;
    }
    int key = (s * 900 + e) * 4 + t % 4;
    if (book.find(key) != book.end()) {
        printf("Impossible. At step %d.\n", t);
        return;
    }
    if (t == 100) {
        printf("Not sure.\n");
        return;
    }
    int m = shift(s, dirAt(s, t)), to = m;
    const int pref[] = {0, 1, 3, 2};
    for (int i = 0; i < 4; i++)
        if (far(shift(m, pref[i]), e) < far(to, e)) to = shift(m, pref[i]);
    dfs(to, shift(e, dirAt(e, t)), t + 1);
}
int main() {
    int id = 0;
    while (scanf("%d", &n) > 0 && n) {
        for (int i = 0; i < n; i++) scanf("%s", f[i]);
        book.clear();
        printf("Case %d:\n", ++id);
        dfs(0, n * n - 1, 0);
        printf("\n");
    }
}
