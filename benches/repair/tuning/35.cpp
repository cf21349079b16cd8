#include <iostream>
#include <cstring>
#include <bitset>
using namespace std;
int n;
char z[31][31];
bitset<3240000> seen;
const char *R = "EWSN";
void slide(int &i, int &j, char c) {
    int a = i + (c == 'S') - (c == 'N');
    int b = j + (c == 'E') - (c == 'W');
    if (a >= 0 && a < n && b >= 0 && b < n) { i = a; j = b; }
}
char mark(int i, int j, int t) { return R[(strchr(R, z[i][j]) - R + t) % 4]; }
int main() {
    int no = 0;
    while (cin >> n, n) {
        for (int i = 0; i < n; i++) cin >> z[i];
        seen.reset();
        cout << "Case " << ++no << ":\n";
        int si = 0, sj = 0, ti = n - 1, tj = n - 1;
        for (int t = 0;; t++) {
            if (si == ti && sj == tj) { cout << "Get the treasure! At step " << t << ".\n"; break; }
            int k = (((si * 30 + sj) * 30 + ti) * 30 + tj) * 4 + t % 4;
            if (seen[k]) { cout << "Impossible. At step " << t << ".\n"; break; }
            seen[k] = 1;
            if (t == 100) { cout << "Not sure.\n"; break; }
            slide(si, sj, mark(si, sj, t));
            int di = ti - si, dj = tj - sj;
            if (abs(dj) >= abs(di) && dj) slide(si, sj, dj > 0 ? 'E' : 'W');
            else if (di) slide(si, sj, di > 0 ? 'S' : 'N');
            if (si == ti && sj == tj) { cout << "Get the treasure! At step " << t + 1 << ".\n"; break; }
            slide(ti, tj, mark(ti, tj, t));
        }
        cout << '\n';
    }
}
