#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int main() {
    int n, t = 0;
    const int step[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    while (cin >> n && n > 0) {
        vector<vector<int> > d(n, vector<int>(n));
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                char ch;
                cin >> ch;
                if (ch == 'E') d[i][j] = 0;
                if (ch == 'W') d[i][j] = 1;
                if (ch == 'S') d[i][j] = 2;
            }
        }
        int r1 = 0, c1 = 0, r2 = n - 1, c2 = n - 1;
        vector<int> list;
        cout << "Case " << ++t << ":\n";
        for (int s = 0; s <= 101; s++) {
            int code = s % 4 + 4 * (r1 + n * (c1 + n * (r2 + n * c2)));
            if (s == 101) {
                cout << "Not sure.\n\n";
            } else if (r1 == r2 && c1 == c2) {
                cout << "Get the treasure! At step " << s << ".\n\n";
                break;
            } else if (find(list.begin(), list.end(), code) != list.end()) {
                cout << "Impossible. At step " << s << ".\n\n";
                break;
            }
            list.push_back(code);
            const int *m = step[(d[r1][c1] + s) % 4];
            r1 = min(max(r1 + m[0], 0), n - 1);
            c1 = min(max(c1 + m[1], 0), n - 1);
            if (abs(r2 - r1) > abs(c2 - c1)) r1 += r2 > r1 ? 1 : -1;
            else if (c2 != c1) c1 += c2 > c1 ? 1 : -1;
            m = step[(d[r2][c2] + s) % 4];
            r2 = min(max(r2 + m[0], 0), n - 1);
            c2 = min(max(c2 + m[1], 0), n - 1);
        }
    }
    return 0;
}
