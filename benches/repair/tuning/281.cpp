#include <iostream>
#include <set>
using namespace std;
int n, sx, sy, tx, ty;
string mz[31];
int d2(int x, int y) { return (x - tx) * (x - tx) + (y - ty) * (y - ty); }
void walk() {
    int bx = sx, by = sy;
    if (d2(sx, sy + 1) < d2(bx, by)) { bx = sx; by = sy + 1; }
    if (d2(sx - 1, sy) < d2(bx, by)) { bx = sx - 1; by = sy; }
    if (d2(sx + 1, sy) < d2(bx, by)) { bx = sx + 1; by = sy; }
    sx = bx;
    sy = by;
}
void blow(int &x, int &y, int t) {
    string o = "EWSN";
    char c = o[(o.find(mz[x][y]) + t) % 4];
    y += (c == 'E' && y < n - 1) - (c == 'W' && y > 0);
    x += (c == 'S' && x < n - 1) - (c == 'N' && x > 0);
}
int main() {
    int k = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) cin >> mz[i];
        sx = sy = 0;
        tx = ty = n - 1;
        set<int> h;
        int t = 0;
        cout << "Case " << ++k << ":\n";
        do {
            if (d2(sx, sy) == 0) { cout << "Get the treasure! At step " << t << ".\n\n"; break; }
            if (!h.insert((((sx * n + sy) * n + tx) * n + ty) * 4 + t % 4).second) { cout << "Impossible. At step " << t << ".\n\n"; break; }
            blow(sx, sy, t);
            walk();
            blow(tx, ty, t);
        } while (++t <= 100);
        if (t > 100) cout << "Not sure.\n\n";
    }
}
