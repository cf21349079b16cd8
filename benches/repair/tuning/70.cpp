#include <iostream>
#include <unordered_map>
#include <cmath>
using namespace std;

class Maze {
public:
    int n;
    int dir[30][30];

    bool read() {
        if (!(cin >> n) || n == 0) return false;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                char ch;
                cin >> ch;
                dir[r][c] = string("EWSN").find(ch);
            }
        return true;
    }

    void carry(int &r, int &c, int t) {
        int d = (dir[r][c] + t) % 4;
        if (d == 0) c = min(c + 1, n - 1);
        if (d == 1) c = max(c - 1, 0);
        if (d == 2) r = min(r + 1, n - 1);
        if (d == 3) r = max(r - 1, 0);
    }

    void chase(int &r, int &c, int tr, int tc) {
        static const int R[] = {0, 0, -1, 1}, C[] = {1, -1, 0, 0};
        double best = sqrt(pow(r - tr, 2) + pow(c - tc, 2));
        int pick = -1;
        for (int i = 0; i < 4; i++) {
            double now = sqrt(pow(r + R[i] - tr, 2) + pow(c + C[i] - tc, 2));
            if (now < best) {
                best = now;
                pick = i;
                break;
            }
        }
        if (pick >= 0) r += R[pick], c += C[pick];
    }

    string solve() {
        unordered_map<int, int> seen;
        int r = 0, c = 0, tr = n - 1, tc = n - 1;
        for (int t = 0; t <= 100; t++) {
            if (r == tr && c == tc) return "Get the treasure! At step " + to_string(t) + ".";
            if (seen[(((r * 30 + c) * 30 + tr) * 30 + tc) * 4 + t % 4]++) return "Impossible. At step " + to_string(t) + ".";
            carry(r, c, t);
            chase(r, c, tr, tc);
            carry(tr, tc, t);
        }
        return "Not sure.";
    }
};

int main() {
    Maze maze;
    for (int i = 1; maze.read(); i++) cout << "Case " << i << ":\n" << maze.solve() << "\n\n";
}
