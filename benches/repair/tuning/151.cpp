#include <iostream>
#include <set>
#include <string>
using namespace std;

char mp[140][140];
int n;

char change(char c) {
    if (c == 'E') return 'W';
    if (c == 'W') return 'N';
    if (c == 'N') return 'S';
    return 'E';
}

void blow(int &x, int &y) {
    int nx = x, ny = y;
    switch (mp[x][y]) {
        case 'E': ny++; break;
        case 'W': ny--; break;
        case 'S': nx++; break;
        case 'N': nx--; break;
    }
    if (nx >= 0 && nx < n && ny >= 0) {
        x = nx;
        y = ny;
    }
}

int main() {
    int kase = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) cin >> mp[i];
        int x = 0, y = 0, u = n - 1, v = n - 1;
        set<int> vis[4];
        string ans = "Not sure.";
        for (int t = 0; t <= 100; t++) {
            if (x == u && y == v) { ans = "Get the treasure! At step " + to_string(t) + "."; break; }
            int h = ((x * 40 + y) * 40 + u) * 40 + v;
            if (vis[t % 4].count(h)) { ans = "Impossible. At step " + to_string(t) + "."; break; }
            vis[t % 4].insert(h);
            blow(x, y);
            if (abs(v - y) >= abs(u - x)) { if (v > y) y++; else if (v < y) y--; }
            else if (u < x) x--;
            else x++;
            blow(u, v);
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++) mp[i][j] = change(mp[i][j]);
        }
        cout << "Case " << ++kase << ":" << endl;
        cout << ans << endl;
    }
}
