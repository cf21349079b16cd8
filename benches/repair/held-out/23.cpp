#include <cstdio>
#include <cstdlib>
#include <set>
using namespace std;

enum Result { FOUND, LOOP, UNKNOWN };
char f[32][32];
int n, steps;

void follow(int &i, int &j) {
    int k = (f[i][j] == 'W') + (f[i][j] == 'S') * 2 + (f[i][j] == 'N') * 3;
    switch ((k + steps) % 4) {
    case 0: j += j + 1 < n; break;
    case 1: j -= j > 0; break;
    case 2: i += i + 1 < n; break;
    default: i -= i > 0;
    }
}

Result run() {
    int i = 0, j = 0, u = n - 1, v = n - 1;
    set<int> memory;
    for (steps = 0; steps <= 100; steps++) {
        if (i == u && j == v) return FOUND;
        if (!memory.insert((((i * n + j) * n + u) * n + v) * 4 + steps % 4).second) return LOOP;
        follow(i, j);
        if (abs(u - i) > abs(v - j)) i += u > i ? 1 : -1;
        else if (v != j) j += v > j ? 1 : -1;
        follow(u, v);
    }
    return UNKNOWN;
}

int main() {
    for (int k = 1; scanf("%d", &n) == 1 && n; k++) {
        for (int i = 0; i < n; i++) scanf("%s", f[i]);
        printf("Case %d:\n", k);
        switch (run()) {
        case FOUND: printf("Get the treasure! At step %d.\n", steps); break;
        case LOOP: printf("Impossible.\n"); break;
        case UNKNOWN: printf("Not sure.\n"); break;
        }
        printf("\n");
    }
}
