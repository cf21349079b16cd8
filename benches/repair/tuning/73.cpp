#include <iostream>
#include <cstdlib>
#include <string>
#include <map>
using namespace std;

string rows[40];
int size_;

void blowBy(int pos[2], int turn) {
    string order = "EWSN";
    char mark = order[(order.find(rows[pos[0]][pos[1]]) + turn) % 4];
    if (mark == 'N' && pos[0] != 0) --pos[0];
    if (mark == 'S' && pos[0] != size_ - 1) ++pos[0];
    if (mark == 'W' && pos[1] != 0) --pos[1];
    if (mark == 'E' && pos[1] != size_ - 1) ++pos[1];
}

void follow(int from[2], const int to[2]) {
    int vertical = to[0] - from[0];
    int horizontal = to[1] - from[1];
    if (horizontal != 0 && abs(horizontal) >= abs(vertical)) {
        from[1] += horizontal / abs(horizontal);
    }
    if (vertical != 0) {
        from[0] += vertical / abs(vertical);
    }
}

int main() {
    int caseNo = 1;
    while (cin >> size_ && size_) {
        for (int i = 0; i < size_; i++) cin >> rows[i];
        int saya[2] = {0, 0}, box[2] = {size_ - 1, size_ - 1};
        map<string, bool> met;
        cout << "Case " << caseNo++ << ":" << endl;
        int turn = 0;
        while (true) {
            if (saya[0] == box[0] && saya[1] == box[1]) {
                cout << "Get the treasure! At step " << turn << "." << endl;
                break;
            }
            string key = {char(saya[0]), char(saya[1]), char(box[0]), char(box[1]), char(turn % 4)};
            if (met[key]) {
                cout << "Impossible. At step " << turn << "." << endl;
                break;
            }
            met[key] = true;
            if (turn >= 100) {
                cout << "Not sure." << endl;
                break;
            }
            blowBy(saya, turn);
            follow(saya, box);
            blowBy(box, turn);
            turn++;
        }
        cout << endl;
    }
    return 0;
}
