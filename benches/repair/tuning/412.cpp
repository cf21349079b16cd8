#include <iostream>
#include <map>
#include <string>
using namespace std;

class Maze {
public:
    bool read() {
        if (!(cin >> n) || n == 0) return false;
        for (int i = 0; i < n; i++) cin >> rows[i];
        return true;
    }
    void carry(int &row, int &col, int clock) {
        static const int dRow[] = {0, 0, 1, -1}, dCol[] = {1, -1, 0, 0};
        int k = (string("EWSN").find(rows[row][col]) + clock) % 4;
        row = (row + dRow[k] + n) % n;
        col = (col + dCol[k] + n) % n;
    }
    int n;
private:
    string rows[30];
};

int main() {
    Maze maze;
    int caseNo = 0;
    while (maze.read()) {
        int row = 0, col = 0, goldRow = maze.n - 1, goldCol = maze.n - 1;
        map<string, bool> history;
        bool done = false;
        cout << "Case " << ++caseNo << ":" << endl;
        for (int clock = 0; clock <= 100 && !done; clock++) {
            string state = {char(row), char(col), char(goldRow), char(goldCol), char(clock % 4)};
            if (row == goldRow && col == goldCol) {
                cout << "Get the treasure! At step " << clock << "." << endl;
                done = true;
            } else if (history[state]) {
                cout << "Impossible. At step " << clock << "." << endl;
                done = true;
            }
            history[state] = true;
            maze.carry(row, col, clock);
            int down = goldRow - row, right = goldCol - col;
            if (right > 0 && right >= abs(down)) col++;
            else if (right < 0 && -right >= abs(down)) col--;
            else if (down < 0) row--;
            else if (down > 0) row++;
            maze.carry(goldRow, goldCol, clock);
        }
        if (!done) cout << "Not sure." << endl;
        cout << endl;
    }
}
