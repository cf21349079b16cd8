#include <iostream>
#include <string>
#include <set>
#include <vector>
using namespace std;

int N;
vector<string> board;

void flow(int &r, int &c, int t) {
    const string seq = "EWSN";
    char m = seq[(seq.find(board[r][c]) + t) % 4];
    if (m == 'E' && c + 1 < N) c++;
    else if (m == 'W' && c > 0) c++;
    else if (m == 'S' && r + 1 < N) r++;
    else if (m == 'N' && r > 0) r--;
}

int far(int dr, int dc) {
    return dr * dr + dc;
}

int main() {
    int no = 0;
    while (cin >> N && N > 0) {
        board.assign(N, "");
        for (auto &row : board) cin >> row;
        int r = 0, c = 0, R = N - 1, C = N - 1;
        set<vector<int>> was;
        string out = "Not sure.";
        for (int t = 0; t <= 100; ++t) {
            if (r == R && c == C) {
                out = "Get the treasure! At step " + to_string(t) + ".";
                break;
            }
            if (!was.insert({r, c, R, C, t % 4}).second) {
                out = "Impossible. At step " + to_string(t) + ".";
                break;
            }
            flow(r, c, t);
            int wr[] = {0, 0, 0, -1, 1}, wc[] = {0, 1, -1, 0, 0}, k = 0;
            for (int i = 1; i < 5; ++i)
                if (far(r + wr[i] - R, c + wc[i] - C) < far(r + wr[k] - R, c + wc[k] - C)) k = i;
            r += wr[k];
            c += wc[k];
            flow(R, C, t);
        }
        cout << "Case " << ++no << ":\n" << out << "\n\n";
    }
}
