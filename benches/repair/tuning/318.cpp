#include <iostream>
#include <map>
#include <sstream>
using namespace std;
int n;
string b[30];
char turnOf(char c) {
    if (c == 'E') return 'W';
    if (c == 'W') return 'S';
    if (c == 'S') return 'N';
    return 'E';
}
void move(int &i, int &j) {
    char c = b[i][j];
    int ni = i + (c == 'S') - (c == 'N'), nj = j + (c == 'E') - (c == 'W');
    if (ni >= 0 && ni < n && nj >= 0 && nj < n) i = ni, j = nj;
}
string describe(int i, int j, int k, int l) {
    ostringstream o;
    o << i << ',' << j << ',' << b[k][l];
    return o.str();
}
int main() {
    int no = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) cin >> b[i];
        int i = 0, j = 0, k = n - 1, l = n - 1, t = 0;
        map<string, int> times;
        cout << "Case " << ++no << ":" << endl;
        while (true) {
            if (i == k && j == l) { cout << "Get the treasure! At step " << t << "." << endl; break; }
            if (++times[describe(i, j, k, l)] == 2) { cout << "Impossible. At step " << t << "." << endl; break; }
            if (t == 100) { cout << "Not sure." << endl; break; }
            move(i, j);
            if (abs(k - i) > abs(l - j)) i += k > i ? 1 : -1;
            else if (l != j) j += l > j ? 1 : -1;
            move(k, l);
            for (int r = 0; r < n; r++)
                for (char &c : b[r]) c = turnOf(c);
            t++;
        }
        cout << endl;
    }
}
