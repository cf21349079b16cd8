#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

struct Game {
    int n;
    vector<string> g;
    int next(int p, int t) const {
        int r = p / n, c = p % n;
        int k = (string("EWSN").find(g[r][c]) + t) % 4;
        if (k == 0) c = min(c + 1, n - 1);
        else if (k == 1) c = max(c - 1, 0);
        else if (k == 2) r = min(r + 1, n - 1);
        else r = max(r - 1, 0);
        return r * n + c;
    }
    int toward(int p, int q) const {
        int dr = q / n - p / n, dc = q % n - p % n;
        if (p == q) return p;
        if (abs(dc) >= abs(dr)) return dc > 0 ? p + 1 : p - 1;
        return dr > 0 ? p + n : p - n;
    }
    void play() const {
        vector<int> keys;
        int p = 0, q = n * n - 1;
        for (int t = 0; t <= 100; ++t) {
            if (p == q) {
                cout << "Get the treasure! At step " << t << "." << endl;
                return;
            }
            int key = (p * 900 + q) * 4 + t % 4;
            if (find(keys.begin(), keys.end(), key) != keys.end()) {
                cout << "Impossible! At step " << t << "." << endl;
                return;
            }
            keys.push_back(key);
            p = toward(next(p, t), q);
            q = next(q, t);
        }
        cout << "Not sure." << endl;
    }
};

int main() {
    Game game;
    for (int k = 1; cin >> game.n && game.n; ++k) {
        game.g.resize(game.n);
        for (auto &row : game.g) cin >> row;
        cout << "Case " << k << ":" << endl;
        game.play();
        cout << endl;
    }
}
