#include <cstdio>
#include <cstdlib>
#include <bitset>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
int n, v[30][30];
bitset<900 * 900 * 4> B;
int R[] = {0, 0, 1, -1}, C[] = {1, -1, 0, 0};
int far(int a, int b, int c, int d) { return abs(a - c) + abs(b - d); }
void push(int &r, int &c) {
    int k = v[r][c];
    if ((unsigned)(r + R[k]) < (unsigned)n && (unsigned)(c + C[k]) < (unsigned)n) r += R[k], c += C[k];
}
int main() {
    char buf[64];
    int cs = 0;
    while (scanf("%d", &n) > 0 && n) {
        rep(i, n) {
            scanf("%s", buf);
            rep(j, n) v[i][j] = buf[j] == 'E' ? 0 : buf[j] == 'W' ? 1 : buf[j] == 'S' ? 2 : 3;
        }
        B.reset();
        int r = 0, c = 0, y = n - 1, x = n - 1, t = 0;
        printf("Case %d:\n", ++cs);
        for (;;) {
            int key = ((r * 30 + c) * 900 + y * 30 + x) * 4 + t % 4;
            if (r == y && c == x) { printf("Get the treasure! At step %d.\n\n", t); break; }
            if (B[key]) { printf("Impossible. At step %d.\n\n", t); break; }
            if (t >= 100) { printf("Not sure.\n\n"); break; }
            B[key] = 1;
            push(r, c);
            int br = r, bc = c;
            rep(i, 4) {
                int k = i < 2 ? i : 5 - i;
                if (far(r + R[k], c + C[k], y, x) < far(br, bc, y, x)) br = r + R[k], bc = c + C[k];
            }
            r = br, c = bc;
            push(y, x);
            rep(i, n) rep(j, n) v[i][j] = (v[i][j] + 1) % 3;
            t++;
        }
    }
}
