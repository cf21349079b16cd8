#include <cstdio>
#include <cstring>
#include <cstdlib>
signed char first[30][30][30][30][4];
int n, arrow[30][30];
const int R[4] = {0, 0, 1, -1}, C[4] = {1, -1, 0, 0};

void ride(int *p, int t) {
    int k = (arrow[p[0]][p[1]] + 400 - t) % 4;
    int r = p[0] + R[k], c = p[1] + C[k];
    if (r < 0 || r >= n || c < 0 || c >= n) return;
    p[0] = r;
    p[1] = c;
}

int main() {
    char line[64];
    int test = 0;
    while (scanf("%d", &n) == 1 && n > 0) {
        for (int i = 0; i < n; i++) {
            scanf("%s", line);
            for (int j = 0; j < n; j++)
                arrow[i][j] = line[j] == 'E' ? 0 : line[j] == 'W' ? 1 : line[j] == 'S' ? 2 : 3;
        }
        memset(first, 0, sizeof(first));
        int s[2] = {0, 0}, g[2] = {n - 1, n - 1}, t;
        printf("Case %d:\n", ++test);
        for (t = 0; t < 101; t++) {
            if (s[0] == g[0] && s[1] == g[1]) {
                printf("Get the treasure! At step %d.\n", t);
                break;
            }
            if (first[s[0]][s[1]][g[0]][g[1]][t % 4] != -1) {
                printf("Impossible. At step %d.\n", t);
                break;
            }
            first[s[0]][s[1]][g[0]][g[1]][t % 4] = t;
            ride(s, t);
            int axis = abs(s[1] - g[1]) >= abs(s[0] - g[0]);
            if (s[axis] < g[axis]) s[axis]++;
            else if (s[axis] > g[axis]) s[axis]--;
            ride(g, t);
        }
        if (t == 101) printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
