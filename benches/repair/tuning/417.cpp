#include <cmath>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

int n;
char cell[32][32];

char after(char c, int turns) {
    const string ring = "ESWN";
    return ring[(ring.find(c) + turns) % 4];
}

void moveOne(int &x, int &y, char c) {
    int nx = x, ny = y;
    if (c == 'E') ny++;
    if (c == 'W') ny--;
    if (c == 'S') nx++;
    if (c == 'N') nx--;
    if (nx >= 1 && nx <= n && ny >= 1 && ny <= n) { x = nx; y = ny; }
}

int length(int dx, int dy) {
    return sqrt(dx * dx + dy * dy);
}

int main() {
    int kase = 0;
    while (cin >> n && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) cin >> cell[i][j];
        int x = 1, y = 1, tx = n, ty = n;
        set<vector<int> > states;
        cout << "Case " << ++kase << ":\n";
        for (int t = 0; t <= 101; t++) {
            if (t == 101) { cout << "Not sure.\n\n"; break; }
            if (x == tx && y == ty) { cout << "Get the treasure! At step " << t << ".\n\n"; break; }
            if (!states.insert({x, y, tx, ty, t % 4}).second) { cout << "Impossible. At step " << t << ".\n\n"; break; }
            moveOne(tx, ty, after(cell[tx][ty], t));
            moveOne(x, y, after(cell[x][y], t));
            int bx = x, by = y;
            for (int i = 0; i < 4; i++) {
                int cx = x, cy = y;
                moveOne(cx, cy, "EWNS"[i]);
                if (length(cx - tx, cy - ty) < length(bx - tx, by - ty)) { bx = cx; by = cy; }
            }
            x = bx; y = by;
        }
    }
}
