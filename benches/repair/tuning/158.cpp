#include <iostream>
#include <vector>
#include <set>
using namespace std;

struct Actor {
    int row, col;
};

class Maze {
    int size;
    vector<string> marks;

public:
    explicit Maze(int n) : size(n), marks(n) {
        for (string &line : marks) cin >> line;
    }
    void drift(Actor &who, int clock) const {
        static const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
        int k = (string("EWSN").find(marks[who.row][who.col]) + clock) % 4;
        int r = who.row + dr[k], c = who.col + dc[k];
        if (r >= 0 && r < size && c >= 0 && c < size) who = {r, c};
    }
};

void pursue(Actor &saya, const Actor &gold) {
    int v = gold.row - saya.row, h = gold.col - saya.col;
    if (abs(v) > abs(h)) saya.row += v / abs(v);
    else if (h != 0) saya.col += h / abs(h);
}

int main() {
    int n, number = 0;
    while (cin >> n && n) {
        Maze maze(n);
        Actor saya = {0, 0}, gold = {n - 1, n - 1};
        set<vector<int>> history;
        string verdict = "Not sure.";
        for (int clock = 0; clock <= 100; ++clock) {
            if (saya.row == gold.row) {
                verdict = "Get the treasure! At step " + to_string(clock) + ".";
                break;
            }
            if (!history.insert({saya.row, saya.col, gold.row, gold.col, clock % 4}).second) {
                verdict = "Impossible. At step " + to_string(clock) + ".";
                break;
            }
            maze.drift(saya, clock);
            pursue(saya, gold);
            maze.drift(gold, clock + 1);
        }
        cout << "Case " << ++number << ":\n" << verdict << "\n\n";
    }
}
