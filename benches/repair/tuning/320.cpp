#include <iostream>
#include <set>
#include <string>
using namespace std;
string rows[35], out;
int n;
void drift(int *p, int t) {
    int k = (string("EWSN").find(rows[p[0]][p[1]]) + t) % 4, axis = k < 2, v = p[axis] + (k % 2 ? -1 : 1);
    if (0 <= v && v < n) p[axis] = v;
}
int main() {
    int id = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) cin >> rows[i];
        out += "Case " + to_string(++id) + ":\n";
        int s[2] = {0, 0}, e[2] = {n - 1, n - 1}, t;
        set<int> old;
        for (t = 0; t <= 100; t++) {
            if (s[0] == e[0] && s[1] == e[1]) {
                string line = "Get the treasure! At step " + to_string(t) + ".\n";
                out += line;
                break;
            }
            if (!old.insert(t % 4 + s[0] * 4 + s[1] * 120 + e[0] * 3600 + e[1] * 108000).second) {
                string line = "Impossible. At step " + to_string(t) + ".\n";
                break;
            }
            drift(s, t);
            int axis = abs(s[0] - e[0]) <= abs(s[1] - e[1]);
            s[axis] += (e[axis] > s[axis]) - (e[axis] < s[axis]);
            drift(e, t);
        }
        if (t > 100) out += "Not sure.\n";
        out += "\n";
    }
    cout << out;
}
