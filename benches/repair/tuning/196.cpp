#include <iostream>
#include <set>
#include <string>
using namespace std;

int n;
string board[30];

struct Pos {
    int r, c;
    int id() const { return r * 30 + c; }
};

Pos carried(Pos p, int t) {
    int k = (string("EWSN").find(board[p.r][p.c]) + t) % 4;
    if (k < 2) {
        if (k == 0)
            if (p.c < n - 1) p.c++;
        else
            if (p.c > 0) p.c--;
    } else {
        if (k == 2 && p.r < n - 1) p.r++;
        if (k == 3 && p.r > 0) p.r--;
    }
    return p;
}

Pos toward(Pos p, Pos goal) {
    int v = goal.r - p.r, h = goal.c - p.c;
    if (v * v > h * h) p.r += v > 0 ? 1 : -1;
    else if (h != 0) p.c += h > 0 ? 1 : -1;
    return p;
}

int main() {
    for (int test = 1; cin >> n && n; test++) {
        for (int i = 0; i < n; i++) cin >> board[i];
        Pos saya{0, 0}, prize{n - 1, n - 1};
        set<int> met;
        string answer = "Not sure.";
        for (int t = 0; t <= 100; t++) {
            if (saya.id() == prize.id()) {
                answer = "Get the treasure! At step " + to_string(t) + ".";
                break;
            }
            if (!met.insert((saya.id() * 900 + prize.id()) * 4 + t % 4).second) {
                answer = "Impossible. At step " + to_string(t) + ".";
                break;
            }
            saya = toward(carried(saya, t), prize);
            prize = carried(prize, t);
        }
        cout << "Case " << test << ":" << endl << answer << endl << endl;
    }
}
