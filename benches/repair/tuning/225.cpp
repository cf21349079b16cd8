#include <iostream>
#include <map>
#include <string>
#include <vector>
using namespace std;

struct Point {
    int row, col;
};

int size_;
vector<string> maze;
const int dRow[] = {0, 0, 1, -1}, dCol[] = {1, -1, 0, 0};

Point blown(Point p, int time) {
    int k = (string("EWSN").find(maze[p.row][p.col]) + time) % 4;
    Point q = {p.row + dRow[k], p.col + dCol[k]};
    if (q.row < 0 || q.row == size_ || q.col < 0 || q.col == size_) return p;
    return q;
}

int square(Point p, Point q) { return (p.row - q.row) * (p.row - q.row) + (p.col - q.col) * (p.col - q.col); }

Point nearest(Point p, Point goal) {
    Point best = p;
    for (int k : {0, 1, 3, 2}) {
        Point q = {p.row + dRow[k], p.col + dCol[k]};
        if (square(q, goal) < square(best, goal)) best = q;
    }
    return best;
}

int main() {
    int number = 0;
    while (cin >> size_ && size_) {
        maze.assign(size_, "");
        for (auto &row : maze) cin >> row;
        Point saya = {0, 0}, gift = {size_ - 1, size_ - 1};
        map<vector<int>, int> count;
        cout << "Case " << ++number << ":\n";
        for (int time = 0; ; time++) {
            if (time > 100) { cout << "Not sure.\n"; break; }
            if (square(saya, gift) == 0) { cout << "Get the treasure! At step " << time << ".\n"; break; }
            if (count[{saya.row, saya.col, gift.row, gift.col, time % 4}]++) { cout << "Impossible. At step " << time << ".\n"; break; }
            saya = blown(saya, time);
            gift = blown(gift, time);
            saya = nearest(saya, gift);
        }
        cout << "\n";
    }
}
