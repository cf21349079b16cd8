#include <iostream>
#include <map>
#include <vector>
#include <string>
using namespace std;

int n;
string s[35];
int dr[4] = {0, 0, 1, -1};
int dc[4] = {1, -1, 0, 0};

int code(char c) {
    if (c == 'E') return 0;
    if (c == 'W') return 1;
    if (c == 'S') return 2;
    return 3;
}

bool out(int r, int c) { return r < 0 || c < 0 || r >= n || c >= n; }

int main() {
    int cas = 0;
    while (cin >> n && n != 0) {
        for (int i = 0; i < n; i++) cin >> s[i];
        map<vector<int>, bool> vis;
        int r = 0, c = 0, R = n - 1, C = n - 1, t;
        cout << "Case " << ++cas << ":" << endl;
        for (t = 0; t <= 100; t++) {
            if (r == R && c == C) {
                cout << "Get the treasure! At step " << t << "." << endl;
                break;
            }
            vector<int> now = {r, c, R, C, t % 4};
            if (vis[now]) {
                cout << "Impossible. At step " << t << "." << endl;
                break;
            }
            vis[now] = true;
            int k = (code(s[r][c]) + t) % 4;
            if (out(r + dr[k], c + dc[k])) continue;
            r += dr[k], c += dc[k];
            if (abs(r - R) > abs(c - C)) r += R > r ? 1 : -1;
            else if (c != C) c += C > c ? 1 : -1;
            k = (code(s[R][C]) + t) % 4;
            if (!out(R + dr[k], C + dc[k])) R += dr[k], C += dc[k];
        }
        if (t > 100) cout << "Not sure." << endl;
        cout << endl;
    }
    return 0;
}
