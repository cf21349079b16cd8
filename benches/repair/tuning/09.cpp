#include <iostream>
#include <set>
#include <string>
using namespace std;
const int MAXT = 100;
int n, a[64][64];
int dr[4] = {0, 0, 1, -1}, dc[4] = {1, -1, 0, 0}, pri[4] = {0, 1, 3, 2};
bool inside(int r, int c) { return r >= 1 && r <= n && c >= 1 && c <= n; }
int d2(int r, int c, int R, int C) { return (r - R) * (r - R) + (c - C) * (c - C); }
string run() {
    set<int> h;
    int r = 1, c = 1, R = n, C = n;
    for (int t = 0; t <= MAXT; t++) {
        if (r == R && c == C) return "Get the treasure! At step " + to_string(t) + ".";
        int code = r << 20 | c << 14 | R << 8 | C << 2 | t % 4;
        if (h.count(code)) return "Impossible. At step " + to_string(t) + ".";
        h.insert(code);
        int d = (a[r][c] + t) % 4;
        if (inside(r + dr[d], c + dc[d])) {
            r += dr[d];
            c += dc[d];
        }
        int br = r, bc = c;
        for (int i = 0; i < 4; i++) {
            int x = r + dr[pri[i]], y = c + dc[pri[i]];
            if (inside(x, y) && d2(x, y, R, C) < d2(br, bc, R, C)) {
                br = x;
                bc = y;
            }
        }
        r = br;
        c = bc;
        d = (a[R][C] + t) % 4;
        R += dr[d];
        C += dc[d];
    }
    return "Not sure.";
}
int main() {
    int cnt = 0;
    while (cin >> n && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char ch;
                cin >> ch;
                a[i][j] = string("EWSN").find(ch);
            }
        if (cnt) cout << endl;
        cout << "Case " << ++cnt << ":" << endl;
        cout << run() << endl;
    }
}
