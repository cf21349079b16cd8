#include <iostream>
#include <set>
#include <array>
using namespace std;

int N;
char field[30][30];
const string RING = "EWSN";
const int DROW[4] = {0, 0, 1, -1};
const int DCOL[4] = {1, -1, 0, 0};

void driftOne(int &row, int &col, int time) {
    int way = (RING.find(field[row][col]) + time) % 4;
    int newRow = row + DROW[way];
    int newCol = col + DCOL[way];
    if (newRow < 0 || newRow >= N) return;
    if (newCol < 0 || newCol >= N) return;
    row = newRow;
}

void walkOne(int &row, int &col, int goalRow, int goalCol) {
    int gapRow = goalRow - row, gapCol = goalCol - col;
    if (gapRow == 0 && gapCol == 0) return;
    if (abs(gapCol) >= abs(gapRow)) col += gapCol / abs(gapCol);
    else row += gapRow / abs(gapRow);
}

int main() {
    int caseNumber = 0;
    while (cin >> N && N) {
        for (int col = 0; col < N; col++)
            for (int row = 0; row < N; row++)
                cin >> field[row][col];
        cout << "Case " << ++caseNumber << ":\n";
        set<array<int, 5>> history;
        int sayaRow = 0, sayaCol = 0, boxRow = N - 1, boxCol = N - 1;
        for (int time = 0;; time++) {
            if (sayaRow == boxRow && sayaCol == boxCol) {
                cout << "Get the treasure! At step " << time << ".\n\n";
                break;
            }
            if (!history.insert({sayaRow, sayaCol, boxRow, boxCol, time % 4}).second) {
                cout << "Impossible. At step " << time << ".\n\n";
                break;
            }
            if (time == 100) {
                cout << "Not sure.\n\n";
                break;
            }
            driftOne(sayaRow, sayaCol, time);
            walkOne(sayaRow, sayaCol, boxRow, boxCol);
            driftOne(boxRow, boxCol, time);
        }
    }
}
