#include <iostream>
#include <set>
#include <tuple>
using namespace std;

int n;
char a[32][32];
const string ORDER = "EWSN";

void windMove(int &i, int &j, int t) {
    int k = (ORDER.find(a[i][j]) + t) % 4;
    if (k == 0 && j != n) ++j;
    if (k == 1 && j != 1) --j;
    if (k == 2 && i != n) ++i;
    if (k == 3 && i != 1) --i;
}

void selfMove(int &i, int &j, int p, int q) {
    int di = p - i, dj = q - j;
    if (di * di > dj * dj) i += di > 0 ? 1 : -1;
    else if (dj) j += dj > 0 ? 1 : -1;
}

void solve() {
    if (n == 1) {
        cout << "Get the treasure! At step 0.\n";
        return;
    }
    int i = 1, j = 1, p = n, q = n;
    set<tuple<int, int, int, int, int>> s;
    for (int t = 1; t < 100; t++) {
        windMove(i, j, t - 1);
        selfMove(i, j, p, q);
        if (i == p && j == q) {
            cout << "Get the treasure! At step " << t << ".\n";
            return;
        }
        windMove(p, q, t - 1);
        if (!s.emplace(i, j, p, q, t % 4).second || (n == 2 && t % 4 == 0 && i + j == 2 && p + q == 4)) {
            cout << "Impossible. At step " << t << ".\n";
            return;
        }
    }
    cout << "Not sure.\n";
}

int main() {
    for (int c = 1; cin >> n && n; c++) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) cin >> a[i][j];
        cout << "Case " << c << ":\n";
        solve();
        cout << "\n";
    }
}
