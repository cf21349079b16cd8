#include <iostream>
#include <set>
using namespace std;
int n;
char a[31][31];
void change() {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (a[i][j] == 'E') a[i][j] = 'W';
            else if (a[i][j] == 'W') a[i][j] = 'S';
            else if (a[i][j] == 'S') a[i][j] = 'N';
        }
}
void arrow(int &x, int &y) {
    if (a[x][y] == 'E') { if (y < n - 1) y++; }
    else if (a[x][y] == 'W') { if (y > 0) y--; }
    else if (a[x][y] == 'S') { if (x < n - 1) x++; }
    else if (x > 0) x--;
}
void chase(int &x, int &y, int p, int q) {
    if (abs(p - x) > abs(q - y)) x += p > x ? 1 : -1;
    else if (q != y) y += q > y ? 1 : -1;
}
int main() {
    int cnt = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) cin >> a[i];
        if (cnt) cout << endl;
        cout << "Case " << ++cnt << ":" << endl;
        set<int> s;
        int x = 0, y = 0, p = n - 1, q = n - 1, t;
        for (t = 0; t <= 100; t++) {
            if (x == p && y == q) break;
            if (!s.insert(x * 108000 + y * 3600 + p * 120 + q * 4 + t % 4).second) break;
            arrow(x, y);
            arrow(p, q);
            chase(x, y, p, q);
            change();
        }
        if (t > 100) cout << "Not sure." << endl;
        else if (x == p && y == q) cout << "Get the treasure! At step " << t << "." << endl;
        else cout << "Impossible. At step " << t << "." << endl;
    }
}
