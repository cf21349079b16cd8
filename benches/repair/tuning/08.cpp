#include <bits/stdc++.h>
using namespace std;
int n;
vector<string> board;
void drift(int &r, int &c) {
    char m = board[r][c];
    if (m == 'E') c = min(c + 1, n - 1);
    if (m == 'W') c = max(c - 1, 0);
    if (m == 'S') r = min(r + 1, n - 1);
    if (m == 'N') r = max(r - 1, 0);
}
int main() {
    for (int cs = 1; cin >> n && n; cs++) {
        board.assign(n, "");
        for (auto &row : board) cin >> row;
        printf("Case %d:\n", cs);
        int r = 0, c = 0, tr = n - 1, tc = n - 1;
        vector<array<int, 4>> log;
        int res = 0, t = 0;
        for (; t <= 100; t++) {
            array<int, 4> now = {r, c, tr, tc};
            if (r == tr && c == tc) res = 1;
            for (int k = t - 4; k >= 0 && !res; k -= 4)
                if (log[k] == now) res = 2;
            if (res) break;
            log.push_back(now);
            drift(r, c);
            int a = tr - r, b = tc - c;
            if (b != 0 && abs(b) >= abs(a)) c += b / abs(b);
            else if (a != 0) r += a / abs(a);
            drift(tr, tc);
            for (auto &row : board)
                for (char &m : row) {
                    if (m == 'E') m = 'W';
                    if (m == 'W') m = 'S';
                    if (m == 'S') m = 'N';
                    if (m == 'N') m = 'E';
                }
        }
        if (res == 0) puts("Not sure.");
        else printf("%s At step %d.\n", res == 1 ? "Get the treasure!" : "Impossible.", t);
        puts("");
    }
}
