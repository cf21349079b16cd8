#include <iostream>
#include <set>
#include <string>
using namespace std;

int n;
string m[30];

struct Who {
    int x, y;
    void drift(int t) {
        int k = (string("EWSN").find(m[x][y]) + t) % 4;
        if (k == 0 && y + 1 < n) ++y;
        else if (k == 1 && y) --y;
        else if (k == 2 && x + 1 < n) ++x;
        else if (k == 3 && x) --x;
    }
    void seek(const Who &o) {
        if (abs(o.x - x) > abs(o.y - y)) x += o.x > x ? 1 : -1;
        else if (o.y != y) y += o.y > y ? 1 : -1;
    }
};

int main() {
    int cnt = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) cin >> m[i];
        Who a{0, 0}, b{n - 1, n - 1};
        set<int> st;
        bool got = false, loop = false;
        int t = 0;
        while (t <= 100) {
            got = a.x == b.x && a.y == b.y;
            loop = !st.insert(a.x + 30 * a.y + 900 * b.x + 27000 * b.y + 810000 * (t % 4)).second;
            if (got || loop) break;
            a.drift(t);
            a.seek(b);
            b.drift(t);
            ++t;
        }
        cout << "Case " << ++cnt << ":\n";
        if (t >= 100) cout << "Not sure.\n\n";
        else if (got) cout << "Get the treasure! At step " << t << ".\n\n";
        else cout << "Impossible. At step " << t << ".\n\n";
    }
}
