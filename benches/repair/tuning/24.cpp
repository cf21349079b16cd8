#include <iostream>
#include <map>
#include <vector>
#define DIS(a, b, c, d) ((a - c) * (a - c) + (b - d) * (b - d))
#define LIMIT 101
using namespace std;
int n, tab[31][31];
int mv[4][2] = {0, 1, 0, -1, 1, 0, -1, 0};
void blow(int x, int y, int d) {
    int u = x + mv[d][0], v = y + mv[d][1];
    if (u >= 0 && u < n && v >= 0 && v < n) {
        x = u;
        y = v;
    }
}
bool dfs(int x, int y, int p, int q, int dep, map<vector<int>, bool> &mp) {
    if (dep > LIMIT) return false;
    if (x == p && y == q) {
        cout << "Get the treasure! At step " << dep << "." << endl;
        return true;
    }
    vector<int> k{x, y, p, q, dep % 4};
    if (mp[k]) {
        cout << "Impossible. At step " << dep - 1 << "." << endl;
        return true;
    }
    mp[k] = true;
    blow(x, y, (tab[x][y] + dep) % 4);
    int ox = x, oy = y, seq[] = {0, 1, 3, 2};
    for (int i = 0; i < 4; i++) {
        int u = ox + mv[seq[i]][0], v = oy + mv[seq[i]][1];
        if (DIS(u, v, p, q) < DIS(x, y, p, q)) x = u, y = v;
    }
    blow(p, q, (tab[p][q] + dep) % 4);
    return dfs(x, y, p, q, dep + 1, mp);
}
int main() {
    map<char, int> no;
    no['E'] = 0, no['W'] = 1, no['S'] = 2, no['N'] = 3;
    int T = 1;
    while (cin >> n && n) {
        char c;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) cin >> c, tab[i][j] = no[c];
        map<vector<int>, bool> mp;
        cout << "Case " << T++ << ":" << endl;
        if (!dfs(0, 0, n - 1, n - 1, 0, mp)) cout << "Not sure." << endl;
        cout << endl;
    }
}
