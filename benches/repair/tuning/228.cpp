#include <iostream>
#include <set>
#include <tuple>
#include <vector>
using namespace std;

void drift(const vector<string> &v, int &i, int &j, int t) {
    int last = v.size() - 1;
    switch ((string("EWSN").find(v[i][j]) + t) % 4) {
        case 0: j = min(j + 1, last); break;
        case 1: j = max(j - 1, 0); break;
        case 2: i = min(i + 1, last); break;
        case 3: i = max(i - 1, 0); break;
    }
}

void play(const vector<string> &v) {
    int i = 0, j = 0, p = v.size() - 1, q = p;
    set<tuple<int, int, int, int, int>> done;
    for (int t = 0; t < 101; t++) {
        if (i == p && j == q) {
            cout << "Get the treasure! At step " << t << "." << endl;
            return;
        }
        if (!done.insert(make_tuple(i, j, p, q, t % 4)).second) {
            cout << "Impossible. At step " << t << "." << endl;
            return;
        }
        drift(v, i, j, t);
        if ((i - p) * (i - p) > (j - q) * (j - q)) i += i < p ? 1 : -1;
        else if (j != q) j += j < q ? 1 : -1;
        drift(v, p, q, t);
    }
    cout << "Not sure." << endl;
}

int main() {
    int n, c = 0;
    while (cin >> n && n) {
        vector<string> v(n);
        for (int i = 0; i < n; i++) cin >> v[i];
        play(v);
        cout << "Case " << ++c << ":" << endl;
        cout << endl;
    }
}
