#include <iostream>
#include <cstdlib>
#include <cstring>
using namespace std;

struct Node {
    int x, y;
};
int n;
char maze[31][31];
Node hisS[105], hisT[105];

void autoMove(Node &p, int t) {
    const char *order = "EWSN";
    int k = strchr(order, maze[p.x][p.y]) - order;
    switch (order[(k + t) % 4]) {
    case 'E':
        if (p.y < n - 1) p.y++;
        break;
    case 'W':
        if (p.y > 0) p.y--;
    case 'S':
        if (p.x < n - 1) p.x++;
        break;
    case 'N':
        if (p.x > 0) p.x--;
        break;
    }
}

bool same(Node a, Node b) { return a.x == b.x && a.y == b.y; }

int main() {
    int id = 1;
    while (cin >> n, n) {
        for (int i = 0; i < n; i++) cin >> maze[i];
        Node saya = {0, 0}, tre = {n - 1, n - 1};
        int res = 0, t;
        for (t = 0; t <= 100; t++) {
            if (same(saya, tre)) { res = 1; break; }
            for (int j = t % 4; j < t; j += 4)
                if (same(hisS[j], saya) && same(hisT[j], tre)) res = 2;
            if (res) break;
            hisS[t] = saya;
            hisT[t] = tre;
            autoMove(tre, t);
            if (abs(saya.x - tre.x) > abs(saya.y - tre.y)) saya.x += saya.x < tre.x ? 1 : -1;
            else if (saya.y != tre.y) saya.y += saya.y < tre.y ? 1 : -1;
            autoMove(tre, t);
        }
        cout << "Case " << id++ << ":" << endl;
        if (res == 1) cout << "Get the treasure! At step " << t << "." << endl;
        else if (res == 2) cout << "Impossible. At step " << t << "." << endl;
        else cout << "Not sure." << endl;
        cout << endl;
    }
    return 0;
}
