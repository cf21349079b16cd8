#include <bits/stdc++.h>
using namespace std;
int n;
vector<string> f;
void slide(int *p, int t) {
    int d = (string("EWSN").find(f[p[0]][p[1]]) + t) % 4;
    int &v = p[d < 2];
    v = max(0, min(n - 1, v + (d % 2 ? -1 : 1)));
}
void dfs(int *a, int *b, int t, set<long long> &h) {
    if (t > 100) {
        cout << "Not sure.\n";
        return;
    }
    if (a[0] == b[0] && a[1] == b[1]) {
        cout << "Get the treasure! At step " << t << ".\n";
    }
    if (!h.insert(a[0] * 100000000LL + a[1] * 1000000 + b[0] * 10000 + b[1] * 100 + t % 4).second) {
        cout << "Impossible. At step " << t << ".\n";
        return;
    }
    slide(a, t);
    int k = abs(a[0] - b[0]) <= abs(a[1] - b[1]);
    a[k] += (b[k] > a[k]) - (b[k] < a[k]);
    slide(b, t);
    dfs(a, b, t + 1, h);
}
int main() {
    int id = 0;
    while (cin >> n && n) {
        f.resize(n);
        for (auto &r : f) cin >> r;
        int a[2] = {0, 0}, b[2] = {n - 1, n - 1};
        set<long long> h;
        cout << "Case " << ++id << ":\n";
        dfs(a, b, 0, h);
        cout << "\n";
    }
}
