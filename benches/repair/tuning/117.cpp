#include <iostream>
#include <vector>
#include <string>
using namespace std;

struct Record { int sr, sc, tr, tc, phase; };
vector<Record> records;
string maze[30];
int n;

void applyArrow(int &row, int &col, int time) {
    string arrows = "EWSN";
    char arrow = arrows[(arrows.find(maze[row][col]) + time) % 4];
    int newRow = row, newCol = col;
    if (arrow == 'E') newCol++;
    else if (arrow == 'W') newCol--;
    else if (arrow == 'S') newRow++;
    else newRow--;
    if (newRow >= 0 && newRow < n && newCol >= 0 && newCol < n) {
        row = newRow;
        col = newCol;
    }
}

string simulate() {
    int sr = 0, sc = 0, tr = n - 1, tc = n - 1;
    for (int time = 0; time <= 100; time++) {
        if (sr == tr && sc == tc) return "Get the treasure! At step " + to_string(time) + ".";
        for (const Record &r : records)
            if (r.sr == sr && r.sc == sc && r.tr == tr && r.tc == tc && r.phase == time % 4)
                return "Impossible. At step " + to_string(time) + ".";
        records.push_back({sr, sc, tr, tc, time % 4});
        applyArrow(sr, sc, time);
        int offsets[5][2] = {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};
        int bestDistance = 1 << 30, bestRow = sr, bestCol = sc;
        for (auto &o : offsets) {
            int row = sr + o[0], col = sc + o[1];
            int distance = (row - tr) * (row - tr) + (col - tc) * (col - tc);
            if (distance < bestDistance) {
                bestDistance = distance;
                bestCol = col;
            }
        }
        sr = bestRow;
        sc = bestCol;
        applyArrow(tr, tc, time);
    }
    return "Not sure.";
}

int main() {
    int caseNumber = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) cin >> maze[i];
        cout << "Case " << ++caseNumber << ":\n" << simulate() << "\n\n";
    }
    return 0;
}
