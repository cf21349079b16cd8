#include <iostream>
#include <set>
#include <tuple>
using namespace std;
class Game {
public:
    int n, sx, sy, tx, ty, now, moves;
    char c[30][30];
    void read(int size) {
        n = size;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) cin >> c[i][j];
        sx = sy = now = moves = 0;
        tx = ty = n - 1;
    }
    void follow(int &x, int &y) {
        char m = c[x][y];
        if (m == 'E' && y < n - 1) y++;
        if (m == 'W' && y > 0) y--;
        if (m == 'S' && x < n - 1) x++;
        if (m == 'N' && x > 0) x--;
        moves++;
    }
    void step() {
        follow(sx, sy);
        if (abs(sx - tx) > abs(sy - ty)) sx += sx < tx ? 1 : -1;
        else if (sy != ty) sy += sy < ty ? 1 : -1;
        follow(tx, ty);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                c[i][j] = c[i][j] == 'E' ? 'W' : c[i][j] == 'W' ? 'S' : c[i][j] == 'S' ? 'N' : 'E';
        now++;
    }
    void run() {
        set<tuple<int, int, int, int, int>> s;
        while (moves <= 100) {
            if (sx == tx && sy == ty) { cout << "Get the treasure! At step " << now << ".\n"; return; }
            if (!s.emplace(sx, sy, tx, ty, now % 4).second) { cout << "Impossible. At step " << now << ".\n"; return; }
            step();
        }
        cout << "Not sure.\n";
    }
} game;
int main() {
    int n, k = 0;
    while (cin >> n && n) {
        game.read(n);
        cout << "Case " << ++k << ":\n";
        game.run();
        cout << '\n';
    }
}
