#include <iostream>
#include <string>
#include <vector>
#include <set>
#include <cstdlib>
using namespace std;
struct Pos { int r, c; };
Pos carried(const vector<string> &maze, Pos p, int time) {
    int n = maze.size();
    string order = "EWSN";
    char now = order[(order.find(maze[p.r][p.c]) + time) % 4];
    if (now == 'E') p.c = min(p.c + 1, n - 1);
    else if (now == 'W') p.c = max(p.c - 1, 0);
    else if (now == 'S') p.r = min(p.r + 1, n - 1);
    else p.r = max(p.r - 1, 0);
    return p;
}
int main() {
    int n, number = 1;
    while (cin >> n && n) {
        vector<string> maze(n);
        for (auto &row : maze) getline(cin, row);
        Pos saya{0, 0}, gold{n - 1, n - 1};
        set<vector<int>> old;
        string answer = "Not sure.";
        for (int time = 0; time <= 100; time++) {
            if (saya.r == gold.r && saya.c == gold.c) {
                answer = "Get the treasure! At step " + to_string(time) + ".";
                break;
            }
            if (!old.insert({saya.r, saya.c, gold.r, gold.c, time % 4}).second) {
                answer = "Impossible. At step " + to_string(time) + ".";
                break;
            }
            saya = carried(maze, saya, time);
            int dr = gold.r - saya.r, dc = gold.c - saya.c;
            if (abs(dr) > abs(dc)) saya.r += dr / abs(dr);
            else if (dc) saya.c += dc / abs(dc);
            gold = carried(maze, gold, time);
        }
        cout << "Case " << number++ << ":\n" << answer << "\n\n";
    }
}
