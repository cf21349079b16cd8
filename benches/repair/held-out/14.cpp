#include <bits/stdc++.h>
#define mem(a, b) memset(a, b, sizeof(a))
#define rep(i, l, r) for (int i = l; i < r; i++)
#define X first
#define Y second
using namespace std;
using P = pair<int, int>;
const double PI = acos(-1.0);
const int M = 34;

int n, sign_[M][M];
bool vs[M][M][4], vt[M][M][4];
map<char, int> mark{{'E', 0}, {'W', 1}, {'S', 2}, {'N', 3}};
const P D[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

P add(P a, int d) {
    P b(a.X + D[d].X, a.Y + D[d].Y);
    if (min(b.X, b.Y) < 1 || max(b.X, b.Y) > n)
        return a;
    return b;
}

int norm2(P a, P b) {
    int u = a.X - b.X, v = a.Y - b.Y;
    return u * u + v * v;
}

/*
void out(P a) {
    printf("(%d, %d)\n", a.X, a.Y);
}
*/

// 是否进入循环
bool xunhuan(P s, P t, int k) {
    if (vs[s.X][s.Y][k] && vt[t.X][t.Y][k])
        return true;
    vs[s.X][s.Y][k] = vt[t.X][t.Y][k] = true;
    return false;
}

int main() {
    int _ = 0;
    while (cin >> n && n) {
        rep(i, 1, n + 1) {
            string row;
            cin >> row;
            rep(j, 0, n) sign_[i][j + 1] = mark[row[j]];
        }
        mem(vs, 0), mem(vt, 0);
        P s(1, 1), t(n, n);
        int step = 0;
        printf("Case %d:\n", ++_);
        while (true) {
            if (s == t) {
                printf("Get the treasure! At step %d.\n", step);
                break;
            } else if (xunhuan(s, t, step % 4)) {
                printf("Impossible. At step %d.\n", step);
                break;
            } else if (step == 100) {
                puts("Not sure.");
                break;
            }
            s = add(s, (sign_[s.X][s.Y] + step) % 4);
            vector<P> v{s, add(s, 0), add(s, 1), add(s, 3), add(s, 2)};
            s = *min_element(v.begin(), v.end(), [&](P a, P b) {
                return norm2(a, t) < norm2(b, t);
            });
            t = add(t, (sign_[t.X][t.Y] + step) % 4);
            step++;
        }
        putchar('\n');
    }
}
