#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
    int n, id = 0;
    while (cin >> n) {
        vector<string> v(n);
        for (int i = 0; i < n; i++) cin >> v[i];
        int r[2] = {0, n - 1}, c[2] = {0, n - 1};
        vector<vector<int> > old;
        cout << "Case " << ++id << ":" << endl;
        for (int step = 0; ; step++) {
            vector<int> now = {r[0], c[0], r[1], c[1], step % 4};
            if (step > 100) { cout << "Not sure." << endl; break; }
            if (r[0] == r[1] && c[0] == c[1]) { cout << "Get the treasure! At step " << step << "." << endl; break; }
            if (find(old.begin(), old.end(), now) != old.end()) { cout << "Impossible. At step " << step << "." << endl; break; }
            old.push_back(now);
            for (int w = 0; w < 2; w++) {
                char m = v[r[w]][c[w]];
                if (m == 'E' && c[w] < n - 1) c[w]++;
                if (m == 'W' && c[w] > 0) c[w]--;
                if (m == 'S' && r[w] < n - 1) r[w]++;
                if (m == 'N' && r[w] > 0) r[w]--;
                if (w == 1) break;
                if (abs(r[0] - r[1]) > abs(c[0] - c[1])) r[0] += r[0] < r[1] ? 1 : -1;
                else if (c[0] != c[1]) c[0] += c[0] < c[1] ? 1 : -1;
            }
            for (auto &row : v)
                for (auto &m : row) {
                    if (m == 'E') m = 'W';
                    else if (m == 'W') m = 'S';
                    else if (m == 'S') m = 'N';
                }
        }
        cout << endl;
    }
    return 0;
}
