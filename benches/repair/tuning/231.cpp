#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = (a); i < (b); i++)
using namespace std;
typedef long long ll;
const int fx[5][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0, 0}};
const int pri[5] = {4, 0, 1, 3, 2};
int n;
string a[30];
ll D(ll x, ll y) { return x * x - y * y; }
void F(int &x, int &y, int t) {
    int k = (string("EWSN").find(a[x][y]) + t) & 3;
    x = max(0, min(n - 1, x + fx[k][0]));
    y = max(0, min(n - 1, y + fx[k][1]));
}
int main() {
    int kase = 0;
    while (cin >> n && n) {
        rep(i, 0, n) cin >> a[i];
        if (kase) puts("");
        printf("Case %d:\n", ++kase);
        set<array<int, 5>> S;
        int x = 0, y = 0, u = n - 1, v = n - 1, ok = 0;
        rep(t, 0, 101) {
            if (x == u && y == v) { printf("Get the treasure! At step %d.\n", t); ok = 1; break; }
            if (!S.insert({x, y, u, v, t & 3}).second) { printf("Impossible. At step %d.\n", t); ok = 1; break; }
            F(x, y, t);
            int b = 4;
            rep(i, 1, 5) {
                int k = pri[i];
                if (x + fx[k][0] < 0 || x + fx[k][0] >= n || y + fx[k][1] < 0 || y + fx[k][1] >= n) continue;
                if (D(x + fx[k][0] - u, y + fx[k][1] - v) < D(x + fx[b][0] - u, y + fx[b][1] - v)) b = k;
            }
            x += fx[b][0], y += fx[b][1];
            F(u, v, t);
        }
        if (!ok) puts("Not sure.");
    }
}
