#include <bits/stdc++.h>
using namespace std;

struct State {
    int sx, sy, tx, ty, d;
    bool operator==(const State &o) const {
        return sx == o.sx && sy == o.sy && tx == o.tx && ty == o.ty && d == o.d;
    }
};
const int wx[4] = {0, 0, 1, -1};
const int wy[4] = {1, -1, 0, 0};

int main() {
    int n, tc = 0;
    while (scanf("%d", &n) != EOF) {
        if (!n) break;
        vector<vector<int>> a(n, vector<int>(n));
        for (auto &row : a)
            for (auto &v : row) {
                char c;
                scanf(" %c", &c);
                if (c == 'E') v = 0;
                if (c == 'W') v = 1;
                if (c == 'S') v = 2;
                if (c == 'N') v = 3;
            }
        auto in = [&](int x, int y) { return x >= 0 && y >= 0 && x < n && y < n; };
        State cur{0, 0, n - 1, n - 1, 0};
        vector<State> all;
        printf("Case %d:\n", ++tc);
        while (true) {
            int step = all.size();
            if (cur.sx == cur.tx && cur.sy == cur.ty) {
                printf("Get the Treasure! At step %d.\n", step);
                break;
            }
            if (find(all.begin(), all.end(), cur) != all.end()) {
                printf("Impossible. At step %d.\n", step);
                break;
            }
            if (step == 100) {
                printf("Not sure.\n");
                break;
            }
            all.push_back(cur);
            int k = (a[cur.sx][cur.sy] + cur.d) % 4;
            if (in(cur.sx + wx[k], cur.sy + wy[k])) cur.sx += wx[k], cur.sy += wy[k];
            double best = hypot(cur.sx - cur.tx, cur.sy - cur.ty);
            int px = cur.sx, py = cur.sy;
            for (int i : {0, 1, 3, 2}) {
                double len = hypot(px + wx[i] - cur.tx, py + wy[i] - cur.ty);
                if (len < best - 1e-9) best = len, cur.sx = px + wx[i], cur.sy = py + wy[i];
            }
            k = (a[cur.ty][cur.tx] + cur.d) % 4;
            if (in(cur.tx + wx[k], cur.ty + wy[k])) cur.tx += wx[k], cur.ty += wy[k];
            cur.d = (cur.d + 1) % 4;
        }
        printf("\n");
    }
}
