#include <iostream>
#include <vector>
using namespace std;

struct Point {
    int x, y;
    Point operator+(const Point &o) const { return {x + o.x, y + o.y}; }
    bool operator==(const Point &o) const { return x == o.x && y == o.y; }
    int dist(const Point &o) const { return (x - o.x) * (x - o.x) + (y - o.y) * (y - o.y); }
};
const Point ARROW[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
const Point WALK[5] = {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};
int n, type[64][64];

bool inside(Point p) { return p.x >= 1 && p.x <= n && p.y >= 1 && p.y <= n; }

int main() {
    for (int test = 1; cin >> n && n; test++) {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) {
                char c;
                cin >> c;
                type[i][j] = (c == 'W') + 2 * (c == 'S') + 3 * (c == 'N');
            }
        vector<Point> A, B;
        Point a = {1, 1}, b = {n, n};
        int verdict = 0, t;
        for (t = 0; t <= 100; t++) {
            if (a == b) verdict = 1;
            for (int u = t % 4; u < t; u += 4)
                if (A[u] == a && B[u] == b) verdict = 2;
            if (verdict) break;
            A.push_back(a);
            B.push_back(b);
            Point na = a + ARROW[(type[a.x][a.y] + t) % 4];
            a = na;
            int pick = 0;
            for (int k = 1; k < 5; k++)
                if (inside(a + WALK[k]) && b.dist(a + WALK[k]) < b.dist(a + WALK[pick])) pick = k;
            a = a + WALK[pick];
            Point nb = b + ARROW[(type[b.x][b.y] + t) % 4];
            if (inside(nb)) b = nb;
        }
        cout << "Case " << test << ":\n";
        if (verdict == 0) cout << "Not sure.\n\n";
        else cout << (verdict == 1 ? "Get the treasure!" : "Impossible.") << " At step " << t << ".\n\n";
    }
}
