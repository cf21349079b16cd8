#include <iostream>
#include <unordered_set>
#include <vector>
#include <string>

class Game {
public:
    explicit Game(int size) : n(size), rows(size) {
        for (auto &row : rows) std::cin >> row;
    }

    std::string play() {
        int x = 0, y = 0, tx = n - 1, ty = n - 1;
        if (n == 1) return "Get the treasure! At step 0.";
        std::unordered_set<int> seen{key(x, y, tx, ty, 0)};
        for (int t = 1; t <= 100; ++t) {
            int ox = tx, oy = ty;
            drift(x, y, t - 1);
            drift(tx, ty, t - 1);
            if (std::abs(ox - x) > std::abs(oy - y)) x += ox > x ? 1 : -1;
            else if (oy != y) y += oy > y ? 1 : -1;
            if (x == ox && y == oy) return "Get the treasure! At step " + std::to_string(t) + ".";
            if (!seen.insert(key(x, y, tx, ty, t)).second) return "Impossible. At step " + std::to_string(t) + ".";
        }
        return "Not sure.";
    }

private:
    int n;
    std::vector<std::string> rows;

    static int key(int a, int b, int c, int d, int t) { return (((a * 32 + b) * 32 + c) * 32 + d) * 4 + t % 4; }

    bool inside(int x, int y) const { return x >= 0 && x < n && y >= 0 && y < n - 1; }

    void drift(int &x, int &y, int t) const {
        static const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
        int k = (std::string("EWSN").find(rows[x][y]) + t) % 4;
        if (inside(x + dx[k], y + dy[k])) {
            x += dx[k];
            y += dy[k];
        }
    }
};

int main() {
    int n, no = 0;
    while (std::cin >> n && n > 0) {
        Game game(n);
        std::cout << "Case " << ++no << ":\n" << game.play() << "\n\n";
    }
}
