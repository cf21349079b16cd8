#include <iostream>
#include <vector>
#include <string>
#include <array>
#include <algorithm>

using std::cin;
using std::cout;

struct Point { int r, c; };

std::vector<std::string> board;
const std::string ORDER = "EWSN";

Point advance(Point p, char dir, int n) {
    Point q = p;
    if (dir == 'E') q.c++;
    else if (dir == 'W') q.c--;
    else if (dir == 'S') q.r++;
    else if (dir == 'N') q.r--;
    return (q.r < 0 || q.c < 0 || q.r >= n || q.c >= n) ? p : q;
}

char arrowAt(Point p, int time) {
    return ORDER[(ORDER.find(board[p.r][p.c]) + time) % 4];
}

int squared(Point a, Point b) {
    return (a.r - b.r) * (a.r - b.r) + (a.c - b.c) * (a.c - b.c);
}

int main() {
    int n, number = 0;
    while (cin >> n && n > 0) {
        for (int i = 0; i < n; i++) {
            std::string row;
            cin >> row;
            board.push_back(row);
        }
        Point saya = {0, 0}, gold = {n - 1, n - 1};
        std::vector<std::array<int, 5>> past;
        cout << "Case " << ++number << ":\n";
        for (int time = 0;; time++) {
            std::array<int, 5> now = {saya.r, saya.c, gold.r, gold.c, time % 4};
            if (saya.r == gold.r && saya.c == gold.c) {
                cout << "Get the treasure! At step " << time << ".\n\n";
                break;
            } else if (std::count(past.begin(), past.end(), now) > 0) {
                cout << "Impossible. At step " << time << ".\n\n";
                break;
            } else if (time == 100) {
                cout << "Not sure.\n\n";
                break;
            }
            past.push_back(now);
            saya = advance(saya, arrowAt(saya, time), n);
            Point best = saya;
            for (char dir : std::string("EWNS"))
                if (squared(advance(saya, dir, n), gold) < squared(best, gold)) best = advance(saya, dir, n);
            saya = best;
            gold = advance(gold, arrowAt(gold, time), n);
        }
    }
}
