#include <iostream>
#include <queue>
#include <set>
using namespace std;
struct Node { int x, y, tx, ty, step; };
int n, mp[31][31];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
void drift(int &x, int &y, int t) {
    int k = (mp[x][y] + t) % 4;
    if (x + dx[k] >= 1 && x + dx[k] <= n && y + dy[k] >= 1 && y + dy[k] <= n) x += dx[k], y += dy[k];
}
void bfs() {
    queue<Node> q;
    set<int> vis;
    q.push({1, 1, n, n, 0});
    while (!q.empty()) {
        Node u = q.front();
        q.pop();
        if (u.x == u.tx && u.y == u.ty) { cout << "Get the treasure! At step " << u.step << ".\n"; return; }
        if (!vis.insert((((u.x * 31 + u.y) * 31 + u.tx) * 31 + u.ty) * 4 + u.step % 4).second) { cout << "Impossible. At step " << u.step << ".\n"; return; }
        drift(u.x, u.y, u.step);
        if (abs(u.x - u.tx) > abs(u.y - u.ty)) u.x += u.x < u.tx ? 1 : -1;
        else if (u.y != u.ty) u.y += u.y < u.ty ? 1 : -1;
        drift(u.tx, u.ty, u.step);
        u.step++;
        q.push(u);
    }
    cout << "Not sure.\n";
}
int main() {
    int c = 0;
    char ch;
    while (cin >> n && n) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) cin >> ch, mp[i][j] = string("EWSN").find(ch);
        cout << "Case " << ++c << ":\n";
        bfs();
        cout << endl;
    }
}
