#include <iostream>
#include <cstring>
using namespace std;

int n, a[31][31];
bool used[4][31][31][31][31];
int go[4][2] = {0, 1, 0, -1, 1, 0, -1, 0};

bool can(int x, int y) { return x > 0 && y > 0 && x <= n && y <= n; }

void search(int x, int y, int p, int q, int dep) {
    if (dep > 100) {
        cout << "Not sure." << endl;
        return;
    }
    if (x == p && y == q) {
        cout << "Get the treasure! At step " << dep << "." << endl;
        return;
    }
    if (used[dep % 4][x][y][p][q]) {
        cout << "Impossible. At step " << dep << "." << endl;
    }
    used[dep % 4][x][y][p][q] = true;
    int i = (a[x][y] + dep) % 4, j = (a[p][q] + dep) % 4;
    if (can(x + go[i][0], y + go[i][1])) x += go[i][0], y += go[i][1];
    if ((y - q) * (y - q) >= (x - p) * (x - p)) {
        if (y < q) y++;
        else if (y > q) y--;
    } else {
        if (x < p) x++;
        else x--;
    }
    if (can(p + go[j][0], q + go[j][1])) p += go[j][0], q += go[j][1];
    search(x, y, p, q, dep + 1);
}

int main() {
    int cnt = 1;
    while (cin >> n) {
        if (!n) return 0;
        memset(used, false, sizeof(used));
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char c;
                cin >> c;
                switch (c) {
                    case 'E': a[i][j] = 0; break;
                    case 'W': a[i][j] = 1; break;
                    case 'S': a[i][j] = 2; break;
                    case 'N': a[i][j] = 3; break;
                }
            }
        cout << "Case " << cnt++ << ":" << endl;
        search(1, 1, n, n, 0);
        cout << endl;
    }
}
