#include <iostream>
#include <string>
#include <list>
#include <algorithm>
using namespace std;

typedef pair<int, int> P;
string rows[40];
int n;

P go(P p, char way) {
    int r = p.first + (way == 'S') - (way == 'N');
    int c = p.second + (way == 'E') - (way == 'W');
    return r < 0 || c < 0 || r >= n || c >= n ? p : P(r, c);
}

int norm(P a, P b) {
    return (a.first - b.first) * (a.first - b.first) + (a.second - b.second) * (a.second - b.second);
}

int main() {
    int index = 0;
    while (cin >> n && n != 0) {
        for (int i = 0; i < n; i++)
            getline(cin, rows[i]);
        list<pair<P, P> > past[4];
        P saya(0, 0), gem(n - 1, n - 1);
        cout << "Case " << ++index << ":" << endl;
        bool done = false;
        for (int t = 0; t <= 100 && !done; t++) {
            list<pair<P, P> > &l = past[t % 4];
            if (saya == gem) {
                cout << "Get the treasure! At step " << t << "." << endl;
                done = true;
            } else if (count(l.begin(), l.end(), make_pair(saya, gem))) {
                cout << "Impossible. At step " << t << "." << endl;
                done = true;
            }
            l.push_back(make_pair(saya, gem));
            P from = saya = go(saya, rows[saya.first][saya.second]);
            for (int k = 0; k < 4; k++)
                if (norm(go(from, "EWNS"[k]), gem) < norm(saya, gem)) saya = go(from, "EWNS"[k]);
            gem = go(gem, rows[gem.first][gem.second]);
            for (int i = 0; i < n; i++)
                for (size_t j = 0; j < rows[i].size(); j++)
                    rows[i][j] = "EWSNE"[string("EWSN").find(rows[i][j]) + 1];
        }
        if (!done) cout << "Not sure." << endl;
        cout << endl;
    }
}
