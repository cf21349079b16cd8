#include <cstdio>
#include <cstring>
#include <unordered_set>

static int n, dirOf[30][30];
static const int MR[4] = {0, 0, 1, -1}, MC[4] = {1, -1, 0, 0};
static const int TRY[4] = {0, 1, 3, 2};

static int dist2(int r, int c, int r2, int c2) {
    return (r - r2) * (r - r2) + (c - c2) * (c - c2);
}

static void forced(int &r, int &c, int t) {
    int k = (dirOf[r][c] + t) % 4;
    unsigned nr = r + MR[k], nc = c + MC[k];
    if (nr < (unsigned)n && nc < (unsigned)n) r = nr, c = nc;
}

static void willing(int &r, int &c, int r2, int c2) {
    int best = dist2(r, c, r2, c2), way = -1;
    for (int i = 0; i < 4; i++) {
        int d = dist2(r + MR[TRY[i]], c + MC[TRY[i]], r2, c2);
        if (d < best) {
            best = d;
            way = TRY[i];
            break;
        }
    }
    if (way >= 0) r += MR[way], c += MC[way];
}

int main() {
    char buf[64];
    for (int id = 1; std::scanf("%d", &n) == 1 && n; id++) {
        for (int i = 0; i < n; i++) {
            std::scanf("%s", buf);
            for (int j = 0; j < n; j++) dirOf[i][j] = std::strchr("EWSN", buf[j]) - "EWSN";
        }
        std::unordered_set<int> old;
        int r = 0, c = 0, r2 = n - 1, c2 = n - 1, t = 0;
        while (t <= 100 && !(r == r2 && c == c2) && old.insert((((r * n + c) * n + r2) * n + c2) * 4 + t % 4).second) {
            forced(r, c, t);
            willing(r, c, r2, c2);
            forced(r2, c2, t);
            t++;
        }
        std::printf("Case %d:\n", id);
        if (t > 100) std::printf("Not sure.\n\n");
        else if (r == r2 && c == c2) std::printf("Get the treasure! At step %d.\n\n", t);
        else std::printf("Impossible. At step %d.\n\n", t);
    }
}
