#include <iostream>
#include <set>
#include <string>
using namespace std;

int N;
string mp[31];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};

int num(char c) {
    if (c == 'E') return 0;
    if (c == 'W') return 1;
    if (c == 'S') return 2;
    return 3;
}
bool ok(int x, int y) { return x >= 0 && x < N && y >= 0 && y < N; }

int main() {
    int T = 0;
    while (cin >> N, N) {
        for (int i = 0; i < N; i++) cin >> mp[i];
        cout << "Case " << ++T << ":" << endl;
        set<int> st;
        int x = 0, y = 0, p = N - 1, q = N - 1, t;
        for (t = 0; t <= 100; t++) {
            if (x == p && y == q) {
                cout << "Get the treasure! At step " << t << "." << endl;
                break;
            }
            int h = x << 17 | y << 12 | p << 7 | q << 2 | t % 4;
            if (!st.insert(h).second) {
                cout << "Impossible. At step " << t << "." << endl;
                break;
            }
            int d = (num(mp[x][y]) + t) % 4;
            if (ok(x + dx[d], y + dy[d])) x += dx[d], y += dy[d];
            int a = p - x, b = q - y;
            if (a != 0 || b != 0) {
                if (abs(b) >= abs(a)) y += b > 0 ? 1 : -1;
                else x += a > 0 ? 1 : -1;
            }
            d = (num(mp[p][q]) + t) % 4;
            int np = p + dx[d], nq = q + dy[d];
            if (ok(np, nq)) {
                p = np;
            }
        }
        if (t == 101) cout << "Not sure." << endl;
        cout << endl;
    }
    return 0;
}
