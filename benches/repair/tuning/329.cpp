#include <iostream>
#include <set>
#include <vector>
using namespace std;
vector<string> field;
void turnAll() {
    for (string &row : field)
        for (char &c : row) c = "WSNE"[string("EWSN").find(c)];
}
void drift(int &r, int &c) {
    int n = field.size();
    switch (field[r][c]) {
    case 'E': c += c < n - 1; break;
    case 'W': c -= c > 0; break;
    case 'S': r += r < n - 1; break;
    case 'N': r -= r > 0; break;
    }
    turnAll();
}
int main() {
    int n, count = 0;
    while (cin >> n && n) {
        field.resize(n);
        for (string &row : field) cin >> row;
        int r = 0, c = 0, y = n - 1, x = n - 1;
        set<vector<int>> seen;
        cout << "Case " << ++count << ":\n";
        for (int t = 0; t < 102; t++) {
            if (t == 101) { cout << "Not sure.\n\n"; break; }
            if (r == y && c == x) { cout << "Get the treasure! At step " << t << ".\n\n"; break; }
            if (!seen.insert({r, c, y, x, t % 4}).second) { cout << "Impossible. At step " << t << ".\n\n"; break; }
            drift(r, c);
            if (abs(y - r) > abs(x - c)) r += y > r ? 1 : -1;
            else if (x != c) c += x > c ? 1 : -1;
            drift(y, x);
        }
    }
}
