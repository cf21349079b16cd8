#include <iostream>
#include <set>
#include <vector>
using namespace std;

const int DX[] = {0, 0, 1, -1};
const int DY[] = {1, -1, 0, 0};
int n, grid[31][31];

void slide(int &x, int &y, int k) {
    int a = x + DX[k], b = y + DY[k];
    if (a < 0 || a == n || b < 0 || b == n) return;
    x = a;
    y = b;
}

void solve() {
    int sx = 0, sy = 0, tx = n - 1, ty = n - 1;
    set<vector<int> > history;
    for (int step = 1; step <= 100; step++) {
        slide(sx, sy, (grid[sx][sy] + step - 1) % 4);
        int bestDir = -1, bestLen = (sx - tx) * (sx - tx) + (sy - ty) * (sy - ty);
        int order[] = {0, 1, 3, 2};
        for (int i = 0; i < 4; i++) {
            int a = sx + DX[order[i]] - tx, b = sy + DY[order[i]] - ty;
            if (a * a + b * b < bestLen) bestLen = a * a + b * b, bestDir = order[i];
        }
        if (bestDir != -1) slide(sx, sy, bestDir);
        slide(tx, ty, (grid[tx][ty] + step - 1) % 4);
        if (sx == tx && sy == ty) {
            cout << "Get the treasure! At step " << step << ".\n";
            return;
        }
        vector<int> state = {sx, sy, tx, ty, step % 4};
        if (history.find(state) != history.end()) {
            cout << "Impossible. At step " << step << ".\n";
            return;
        }
        history.insert(state);
    }
    cout << "Not sure.\n";
}

int main() {
    int id = 0;
    while (cin >> n && n != 0) {
        for (int i = 0; i < n * n; i++) {
            char c;
            cin >> c;
            grid[i / n][i % n] = c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3;
        }
        cout << "Case " << ++id << ":\n";
        solve();
        cout << "\n";
    }
}
