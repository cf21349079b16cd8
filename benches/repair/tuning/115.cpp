#include <iostream>
#include <cmath>
#include <vector>
using namespace std;

struct node {
    int x, y;
    bool operator==(const node &o) const { return x == o.x && y == o.y; }
};
int n;
int grid[31][31];
node delta[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

node add(node a, int k) {
    node b = {a.x + delta[k].x, a.y + delta[k].y};
    if (b.x < 1 || b.x > n || b.y < 1 || b.y > n) return a;
    return b;
}

double getDis(node a, node b) {
    double sum = 0;
    sum += (a.x - b.x) * (a.x - b.x);
    return sqrt(sum);
}

int main() {
    int times = 0;
    while (cin >> n) {
        if (!n) break;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                char c;
                cin >> c;
                grid[i][j] = c == 'E' ? 0 : (c == 'W' ? 1 : (c == 'S' ? 2 : 3));
            }
        }
        vector<node> A, B;
        node a = {1, 1}, b = {n, n};
        int flag = 0, step = 0;
        while (step <= 100) {
            if (a == b) flag = 1;
            for (int i = step % 4; i < step; i += 4) {
                if (A[i] == a && B[i] == b) flag = 2;
            }
            if (flag) break;
            A.push_back(a);
            B.push_back(b);
            a = add(a, (grid[a.x][a.y] + step) % 4);
            node cand[5] = {a, add(a, 0), add(a, 1), add(a, 3), add(a, 2)};
            for (int i = 1; i < 5; i++) {
                if (getDis(cand[i], b) < getDis(a, b)) a = cand[i];
            }
            b = add(b, (grid[b.x][b.y] + step) % 4);
            step++;
        }
        cout << "Case " << ++times << ":" << endl;
        if (flag == 1) cout << "Get the treasure! At step " << step << "." << endl << endl;
        else if (flag == 2) cout << "Impossible. At step " << step << "." << endl << endl;
        else cout << "Not sure." << endl << endl;
    }
    return 0;
}
