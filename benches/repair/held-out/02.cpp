#include <iostream>
#include <set>
#include <string>
#include <tuple>
using namespace std;

string a[40];
int n;

int dirOf(char c) {
    if (c == 'E') return 0;
    if (c == 'W') return 1;
    if (c == 'S') return 2;
    return 3;
}

void slide(int &r, int &c, int time) {
    switch ((dirOf(a[r][c]) + time) % 4) {
        case 0: if (c + 1 < n) c++; break;
        case 1: if (c > 0) c--; break;
        case 2: if (r + 1 < n) r++; break;
        case 3: if (r > 0) r--; break;
    }
}

int main() {
    int id = 0;
    while (cin >> n, n) {
        for (int i = 0; i < n; i++) cin >> a[i];
        set<tuple<int, int, int, int, int> > old;
        int r1 = 0, c1 = 0, r2 = n - 1, c2 = n - 1;
        string ans = "Not sure.";
        for (int time = 0; time <= 100; time++) {
            if (r1 == r2) {
                ans = "Get the treasure! At step " + to_string(time) + ".";
                break;
            }
            auto now = make_tuple(r1, c1, r2, c2, time % 4);
            if (old.count(now) > 1) {
                ans = "Impossible. At step " + to_string(time) + ".";
                break;
            }
            old.insert(now);
            slide(r1, c1, time);
            int dr = r2 - r1, dc = c2 - c1;
            if (dr * dr > dc * dc) r1 += dr > 0 ? 1 : -1;
            else if (dc > 0) c1++;
            else if (dc < 0) c1--;
            slide(r2, c2, time);
        }
        cout << "Case " << ++id << ":\n" << ans << "\n\n";
    }
}
