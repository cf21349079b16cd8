#include <cstdio>
#include <cstdlib>
#include <vector>
#include <algorithm>
using namespace std;

int n;
char t[31][32];

int next_cell(int p, int time) {
    int r = p / 32, c = p % 32;
    char m = t[r][c];
    for (int i = 0; i < time % 4; i++) m = m == 'E' ? 'W' : m == 'W' ? 'S' : m == 'S' ? 'N' : 'E';
    if (m == 'E') return c + 1 < n ? p + 1 : p;
    if (m == 'W') return c ? p - 1 : p;
    if (m == 'S') return r + 1 < n ? p + 32 : p;
    return r ? p - 32 : p;
}

void run() {
    int u = 0, v = (n - 1) * 33;
    vector<int> old;
    for (int s = 0; s <= 100; s++) {
        if (u == v) { printf("Get the treasure! At step %d.\n", s); return; }
        int id = (u * 1024 + v) * 4 + s % 4;
        if (count(old.begin(), old.end(), id)) { printf("Impossible. At step %d.\n", s); return; }
        old.push_back(id);
        u = next_cell(u, s);
        int a = v / 32 - u / 32, b = v % 32 - u % 32;
        if (abs(a) > abs(b)) u += a > 0 ? 32 : -32;
        else if (b) u += b > 0 ? 1 : -1;
        v = next_cell(v, s);
    }
    printf("Not sure.\n");
}

int main() {
    for (int k = 1; scanf("%d", &n) == 1 && n; k++) {
        for (int i = 0; i < n; i++) scanf("%s", t[i]);
        run();
        printf("\n");
    }
}
