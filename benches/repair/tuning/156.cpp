#include <iostream>
#include <cstdlib>
#include <set>
#include <string>
using namespace std;

int n;
string M[30];
int turnIndex(char c) { return c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3; }

void carried(int &r, int &c, int t) {
    switch ((turnIndex(M[r][c]) + t) % 4) {
    case 0: if (c < n - 1) c++; break;
    case 1: if (c > 0) c--; break;
    case 2: if (r < n - 1) r++; break;
    case 3: if (r > 0) r--; break;
    }
}

int main() {
    int caseNo = 0;
    while (cin >> n && n != 0) {
        for (int i = 0; i < n; i++) cin >> M[i];
        cout << "Case " << caseNo++ << ":" << endl;
        set<long> states;
        int r = 0, c = 0, gr = n - 1, gc = n - 1;
        bool finished = false;
        for (int t = 0; t <= 100; t++) {
            long code = (((r * 100L + c) * 100 + gr) * 100 + gc) * 10 + t % 4;
            if (r == gr && c == gc) {
                cout << "Get the treasure! At step " << t << "." << endl;
                finished = true;
                break;
            }
            if (states.find(code) != states.end()) {
                cout << "Impossible. At step " << t << "." << endl;
                finished = true;
                break;
            }
            states.insert(code);
            carried(r, c, t);
            int rowGap = gr - r, colGap = gc - c;
            if (colGap >= rowGap) {
                if (gc > c) c++;
                else if (gc < c) c--;
            } else {
                if (gr > r) r++;
                else if (gr < r) r--;
            }
            carried(gr, gc, t);
        }
        if (!finished) cout << "Not sure." << endl;
        cout << endl;
    }
}
