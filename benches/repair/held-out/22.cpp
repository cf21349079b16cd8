#include <iostream>
#include <set>
using namespace std;
int n;
int arrow[31][31];
struct State {
    int ax, ay, bx, by, ph;
    bool operator<(const State &o) const {
        if (ax != o.ax) return ax < o.ax;
        if (ay != o.ay) return ay < o.ay;
        if (bx != o.bx) return bx < o.bx;
        if (by != o.by) return by < o.by;
        return ph < o.ph;
    }
};
int ox[4] = {0, 0, 1, -1}, oy[4] = {1, -1, 0, 0};
bool legal(int x, int y) { return x > 0 && y > 0 && x <= n && y <= n; }
int calc(int x, int y, const State &s) {
    return ((x - s.bx) ^ 2) + ((y - s.by) ^ 2);
}
State advance(State s) {
    int d = (arrow[s.ax][s.ay] + s.ph) % 4;
    if (legal(s.ax + ox[d], s.ay + oy[d])) { s.ax += ox[d]; s.ay += oy[d]; }
    int pri[4] = {0, 1, 3, 2}, cx = s.ax, cy = s.ay;
    for (int i = 0; i < 4; i++) {
        int x = s.ax + ox[pri[i]], y = s.ay + oy[pri[i]];
        if (legal(x, y) && calc(x, y, s) < calc(cx, cy, s)) { cx = x; cy = y; }
    }
    s.ax = cx; s.ay = cy;
    d = (arrow[s.bx][s.by] + s.ph) % 4;
    if (legal(s.bx + ox[d], s.by + oy[d])) { s.bx += ox[d]; s.by += oy[d]; }
    s.ph = (s.ph + 1) % 4;
    return s;
}
int main() {
    int T = 0;
    while (cin >> n && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char c;
                cin >> c;
                arrow[i][j] = c == 'N' ? 3 : c == 'S' ? 2 : c == 'W';
            }
        State s = {1, 1, n, n, 0};
        set<State> past;
        int step;
        cout << "Case " << ++T << ":\n";
        for (step = 0; step <= 100; step++) {
            if (s.ax == s.bx && s.ay == s.by) { cout << "Get the treasure! At step " << step << ".\n\n"; break; }
            if (past.count(s)) { cout << "Impossible. At step " << step << ".\n\n"; break; }
            past.insert(s);
            s = advance(s);
        }
        if (step > 100) cout << "Not sure.\n\n";
    }
}
