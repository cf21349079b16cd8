#include <iostream>
#include <map>
#include <tuple>
using namespace std;

struct Pt { int x, y; };
int n;
string mz[31];

Pt nextPos(Pt p, char d) {
    Pt q = p;
    if (d == 'E') q.y++;
    if (d == 'W') q.y--;
    if (d == 'N') q.x--;
    if (d == 'S') q.x++;
    if (q.x < 0 || q.y < 0 || q.x == n || q.y == n) return p;
    return q;
}
int sqDist(Pt a, Pt b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

int main() {
    map<char, char> after = {{'E', 'W'}, {'W', 'S'}, {'S', 'N'}, {'N', 'E'}};
    for (int cs = 1; cin >> n && n; cs++) {
        for (int i = 0; i < n; i++) cin >> mz[i];
        cout << "Case " << cs << ":" << endl;
        map<tuple<int, int, int, int, int>, int> cnt;
        Pt s{0, 0}, g{n - 1, n - 1};
        int t;
        for (t = 0; t <= 100; t++) {
            if (sqDist(s, g) == 0) {
                cout << "Get the treasure! At step " << t << "." << endl << endl;
                break;
            }
            if (cnt[make_tuple(s.x, s.y, g.x, g.y, t % 4)]++) {
                cout << "Impossible. At step " << t << "." << endl;
                break;
            }
            s = nextPos(s, mz[s.x][s.y]);
            Pt to = s;
            for (char d : {'E', 'W', 'N', 'S'})
                if (sqDist(nextPos(s, d), g) < sqDist(to, g)) to = nextPos(s, d);
            s = to;
            g = nextPos(g, mz[g.x][g.y]);
            for (int i = 0; i < n; i++)
                for (char &ch : mz[i]) ch = after[ch];
        }
    }
    return 0;
}
