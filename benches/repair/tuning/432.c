#include <stdio.h>
#include <string.h>
#include <math.h>
char pic[33][33];
int n, key[105];
void wind(int *r, int *c, int t) {
    char now = "EWSNEWS"[strcspn("EWSN", (char[]){pic[*r][*c], 0}) + t % 4];
    if (now == 'E' && *c != n - 1) (*c)++;
    if (now == 'W' && *c != 0) (*c)--;
    if (now == 'S' && *r != n - 1) (*r)++;
    if (now == 'N' && *r != 0) (*r)--;
}
int main() {
    int test = 0, tr[5] = {0, 0, 0, -1, 1}, tc[5] = {0, 1, -1, 0, 0};
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%s", pic[i]);
        printf("Case%d:\n", ++test);
        int r = 0, c = 0, R = n - 1, C = n - 1, t;
        for (t = 0; t <= 100; t++) {
            if (r == R && c == C) {
                printf("Get the treasure! At step %d.\n\n", t);
                return 0;
            }
            key[t] = r | c << 5 | R << 10 | C << 15 | (t % 4) << 20;
            int first = 0;
            while (key[first] != key[t]) first++;
            if (first < t) {
                printf("Impossible. At step %d.\n\n", t);
                break;
            }
            wind(&r, &c, t);
            int w = 0, low = 9999;
            for (int i = 0; i < 5; i++) {
                int a = r + tr[i] - R, b = c + tc[i] - C;
                if (a * a + b * b < low) low = a * a + b * b, w = i;
            }
            r += tr[w];
            c += tc[w];
            wind(&R, &C, t);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
    return 0;
}
