#include <iostream>
#include <map>
#include <sstream>
using namespace std;

int n;
char pic[4][35][35];

void drift(int k, int &x, int &y) {
    char c = pic[k][x][y];
    if (c == 'N' && x - 1 > 0) x--;
    if (c == 'S' && x + 1 < n) x++;
    if (c == 'W' && y - 1 >= 0) y--;
    if (c == 'E' && y + 1 < n) y++;
}

int main() {
    map<char, char> after;
    after['E'] = 'W'; after['W'] = 'S'; after['S'] = 'N'; after['N'] = 'E';
    int cnt = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                cin >> pic[0][i][j];
                for (int k = 1; k < 4; k++) pic[k][i][j] = after[pic[k - 1][i][j]];
            }
        cout << "Case " << ++cnt << ":\n";
        map<string, int> when;
        int x = 0, y = 0, u = n - 1, v = n - 1;
        bool done = false;
        for (int i = 0; i <= 100; i++) {
            if (x == u && y == v) {
                cout << "Get the treasure! At step " << i << ".\n";
                done = true;
                break;
            }
            stringstream ss;
            ss << x << ' ' << y << ' ' << u << ' ' << v << ' ' << i % 4;
            if (when.count(ss.str())) {
                cout << "Impossible. At step " << when[ss.str()] << ".\n";
                done = true;
                break;
            }
            when[ss.str()] = i;
            drift(i % 4, x, y);
            int h = v - y, w = u - x;
            if (h * h >= w * w) {
                if (h > 0) y++;
                if (h < 0) y--;
            } else if (w < 0) x--;
            else x++;
            drift(i % 4, u, v);
        }
        if (!done) cout << "Not sure.\n";
        cout << "\n";
    }
}
