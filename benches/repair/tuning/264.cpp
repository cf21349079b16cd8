#include <iostream>
#include <map>
#include <vector>
using namespace std;
const int wx[5] = {0, 0, 0, -1, 1}, wy[5] = {0, 1, -1, 0, 0};
const int mx[4] = {0, 0, 1, -1}, my[4] = {1, -1, 0, 0};
int n;
string g[40];
void push(int &x, int &y, int t) {
    int d = (string("EWSN").find(g[x][y]) + t) & 3;
    if (x + mx[d] < 0 || x + mx[d] >= n || y + my[d] < 0 || y + my[d] >= n) return;
    x += mx[d];
    y += my[d];
}
string play() {
    int x = 0, y = 0, p = n - 1, q = n - 1;
    map<vector<int>, bool> was;
    if (n == 1) return "Get the treasure! At step 0.";
    for (int t = 0; t < 100; t++) {
        was[{x, y, p, q, t & 3}] = true;
        push(x, y, t);
        int best = 1e9, k = 0;
        for (int i = 0; i < 5; i++) {
            int a = x + wx[i] - p, b = y + wy[i] - q;
            if (a == 0 && b == 0) return "Get the treasure! At step " + to_string(t + 1) + ".";
            if (a * a + b * b < best) best = a * a + b * b, k = i;
        }
        x += wx[k], y += wy[k];
        push(p, q, t);
        if (was.count({x, y, p, q, (t + 1) & 3})) return "Impossible. At step " + to_string(t + 1) + ".";
    }
    return "Not sure.";
}
int main() {
    for (int c = 1; cin >> n && n; c++) {
        for (int i = 0; i < n; i++) cin >> g[i];
        cout << "Case " << c << ":\n" << play() << "\n\n";
    }
}
