#include <iostream>
#include <set>
using namespace std;
struct V { int r, c; };
int n;
char f[30][30];
V wind(V p, int t) {
    int k = (f[p.r][p.c] == 'W') + (f[p.r][p.c] == 'S') * 2 + (f[p.r][p.c] == 'N') * 3;
    V d[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    V q = {p.r + d[(k + t) % 4].r, p.c + d[(k + t) % 4].c};
    return q.r < 0 || q.c < 0 || q.r >= n || q.c >= n ? p : q;
}
int main() {
    int cs = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n * n; i++) cin >> f[i / n][i % n];
        V me = {0, 0}, box = {n - 1, n - 1}, noted = box;
        set<int> s;
        int t = 0, kind = 0;
        while (!kind) {
            if (t > 100) kind = 3;
            else if (me.r == noted.r && me.c == noted.c) kind = 1;
            else if (!s.insert(me.r << 17 | me.c << 12 | box.r << 7 | box.c << 2 | t % 4).second) kind = 2;
            else {
                noted = box;
                box = wind(box, t);
                me = wind(me, t);
                if (abs(noted.r - me.r) > abs(noted.c - me.c)) me.r += noted.r > me.r ? 1 : -1;
                else if (noted.c != me.c) me.c += noted.c > me.c ? 1 : -1;
                t++;
            }
        }
        cout << "Case " << ++cs << ":\n";
        if (kind == 1) cout << "Get the treasure! At step " << t << ".\n\n";
        if (kind == 2) cout << "Impossible. At step " << t << ".\n\n";
        if (kind == 3) cout << "Not sure.\n\n";
    }
}
