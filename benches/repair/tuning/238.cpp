#include <iostream>
#include <string>
#include <vector>
#include <cmath>
using namespace std;

int n;
string grid[30];

double dis(int x1, int y1, int x2, int y2) { return sqrt((x1 - x2) * (x1 - x2) + (y1 - y2) * (y1 - y2) + 0.0); }

void shift(int &x, int &y, char c) {
    if (c == 'N') x = max(0, x - 1);
    if (c == 'S') x = min(n - 1, x + 1);
    if (c == 'W') y = max(0, y - 1);
    if (c == 'E') y = min(n - 1, y + 1);
}

char arrow(int x, int y, int t) { return "EWSN"[(string("EWSN").find(grid[x][y]) + t) % 4]; }

string run() {
    int x = 0, y = 0, gx = n - 1, gy = n - 1;
    vector<bool> seen(n * n * n * n * 4);
    for (int t = 0; t <= 100; t++) {
        if (dis(x, y, gx, gy) <= 1) return "Get the treasure! At step " + to_string(t) + ".";
        int id = (((x * n + y) * n + gx) * n + gy) * 4 + t % 4;
        if (seen[id]) return "Impossible. At step " + to_string(t) + ".";
        seen[id] = true;
        shift(x, y, arrow(x, y, t));
        int bx = x, by = y;
        for (char c : string("EWNS")) {
            int nx = x, ny = y;
            shift(nx, ny, c);
            if (dis(nx, ny, gx, gy) < dis(bx, by, gx, gy) - 1e-9) bx = nx, by = ny;
        }
        x = bx, y = by;
        shift(gx, gy, arrow(gx, gy, t));
    }
    return "Not sure.";
}

int main() {
    int id = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) cin >> grid[i];
        cout << "Case " << ++id << ":\n" << run() << "\n\n";
    }
}
