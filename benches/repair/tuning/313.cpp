#include <iostream>
#include <string>
using namespace std;
struct Rec { int a, b, ph; };
Rec recs[200];
int total, n;
string maze[30];
bool appeared(int a, int b, int ph) {
    for (int i = 0; i < total; i++)
        if (recs[i].a == a && recs[i].b == b && recs[i].ph == ph) return true;
    recs[total].a = a;
    recs[total].b = b;
    recs[total].ph = ph;
    return false;
}
int follow(int p, int t) {
    int r = p / 100, c = p % 100;
    switch ((string("EWSN").find(maze[r][c]) + t) % 4) {
        case 0: return c == n - 1 ? p : p + 1;
        case 1: return c == 0 ? p : p - 1;
        case 2: return r == n - 1 ? p : p + 100;
        default: return r == 0 ? p : p - 100;
    }
}
int main() {
    for (int k = 1; cin >> n && n; k++) {
        for (int i = 0; i < n; i++) cin >> maze[i];
        total = 0;
        int a = 0, b = (n - 1) * 101, t = 0;
        while (t <= 100 && a != b && !appeared(a, b, t % 4)) {
            a = follow(a, t);
            int dr = b / 100 - a / 100, dc = b % 100 - a % 100;
            if (dr * dr > dc * dc) a += dr > 0 ? 100 : -100;
            else a += (dc > 0) - (dc < 0);
            b = follow(b, t);
            t++;
        }
        cout << "Case " << k << ":\n";
        if (t > 100) cout << "Not sure.\n\n";
        else cout << (a == b ? "Get the treasure!" : "Impossible.") << " At step " << t << ".\n\n";
    }
}
