#include <iostream>
#include <map>
#include <utility>
using namespace std;
typedef pair<int, int> P;

int n;
char c[30][30];

P next_to(P p, int t) {
    const char *ring = "EWSNEWS";
    while (*ring != c[p.first][p.second]) ring++;
    char m = ring[t % 4];
    if (m == 'E' && p.second < n - 1) p.second++;
    if (m == 'W' && p.second > 0) p.second--;
    if (m == 'S' && p.first < n - 1) p.first++;
    if (m == 'N' && p.first > 0) p.first--;
    return p;
}

int main() {
    for (int k = 1; cin >> n && n; k++) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) cin >> c[i][j];
        cout << "Case " << k << ":" << endl;
        map<pair<P, P>, bool> used[4];
        P s(0, 0), e(n - 1, n - 1);
        for (int t = 0;; t++) {
            if (s == e) {
                cout << "Get the treasure! At step " << t << "." << endl;
                break;
            }
            if (used[t % 4][make_pair(s, e)]) {
                cout << "Impossible. At step " << t << "." << endl;
                break;
            }
            if (t == 100) {
                cout << "Not sure." << endl;
            }
            used[t % 4][make_pair(s, e)] = true;
            s = next_to(s, t);
            int h = e.first - s.first, w = e.second - s.second;
            if (abs(h) > abs(w)) s.first += h / abs(h);
            else if (w) s.second += w / abs(w);
            e = next_to(e, t);
        }
        cout << endl;
    }
}
