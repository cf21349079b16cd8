#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
using namespace std;
enum Dir { EAST, WEST, SOUTH, NORTH };
int size_;
char board[32][32];
void blow(int &row, int &col, int turn) {
    const char *names = "EWSN";
    switch ((strchr(names, board[row][col]) - names + turn) % 4) {
    case EAST:
        if (col + 1 < size_) ++col;
        break;
    case WEST:
        if (col > 0) --col;
        break;
    case NORTH:
        if (row > 0) --row;
        break;
    }
}
void solve() {
    int r = 0, c = 0, tr = size_ - 1, tc = size_ - 1;
    map<int, int> first;
    for (int turn = 0; turn <= 100; ++turn) {
        if (r == tr && c == tc) { printf("Get the treasure! At step %d.\n\n", turn); return; }
        int key = turn % 4 + 4 * (r + 32 * (c + 32 * (tr + 32 * tc)));
        if (first.count(key)) { printf("Impossible. At step %d.\n\n", turn); return; }
        first[key] = turn;
        blow(r, c, turn);
        if (abs(tr - r) > abs(tc - c)) r += tr > r ? 1 : -1;
        else if (tc != c) c += tc > c ? 1 : -1;
        blow(tr, tc, turn);
    }
    printf("Not sure.\n\n");
}
int main() {
    int id = 0;
    while (scanf("%d", &size_) == 1 && size_) {
        for (int i = 0; i < size_; ++i) scanf("%s", board[i]);
        solve();
        printf("Case %d:\n", ++id);
    }
}
