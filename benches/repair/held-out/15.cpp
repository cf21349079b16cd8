#include <iostream>
#include <set>
#include <sstream>
#include <string>
#include <cstdlib>
using namespace std;
int n;
string w[31];
string encode(int a, int b, int c, int d, int phase) {
    stringstream ss;
    ss << a << b << c << d << phase;
    return ss.str();
}
void wind(int &i, int &j) {
    char c = w[i][j];
    if (c == 'N') { if (i) i--; }
    else if (c == 'W') { if (j) j--; }
    else if (c == 'S') { if (i < n - 1) i++; }
    else if (j < n - 1) j++;
}
void change() {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            if (w[i][j] == 'E') w[i][j] = 'W';
            else if (w[i][j] == 'W') w[i][j] = 'S';
            else if (w[i][j] == 'S') w[i][j] = 'N';
            else w[i][j] = 'E';
        }
}
int main() {
    int num = 1;
    while (cin >> n) {
        if (n == 0) break;
        for (int i = 0; i < n; i++) cin >> w[i];
        cout << "Case " << num++ << ":" << endl;
        set<string> all;
        int si = 0, sj = 0, ti = n - 1, tj = n - 1, k;
        for (k = 0; k <= 100; k++) {
            if (si == ti && sj == tj) {
                cout << "Get the treasure! At step " << k + 1 << "." << endl << endl;
                break;
            }
            string e = encode(si, sj, ti, tj, k % 4);
            if (all.count(e)) {
                cout << "Impossible. At step " << k << "." << endl << endl;
                break;
            }
            all.insert(e);
            wind(si, sj);
            if (abs(si - ti) > abs(sj - tj)) si < ti ? si++ : si--;
            else if (sj != tj) sj < tj ? sj++ : sj--;
            wind(ti, tj);
            change();
        }
        if (k > 100) cout << "Not sure." << endl << endl;
    }
    return 0;
}
