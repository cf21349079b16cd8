#include <cstdio>
#include <set>
#include <array>

struct Pos { int r, c; };
static int size;
static char board[32][32];
static const int DR[4] = {0, 0, 1, -1};
static const int DC[4] = {1, -1, 0, 0};

static int code(char ch) { return ch == 'E' ? 0 : ch == 'W' ? 1 : ch == 'S' ? 2 : 3; }
static int sqr(int v) { return v * v; }

static void blow(Pos p, int t) {
    int k = (code(board[p.r][p.c]) + t) & 3;
    Pos q = {p.r + DR[k], p.c + DC[k]};
    if (0 <= q.r && q.r < size && 0 <= q.c && q.c < size) p = q;
}

static void approach(Pos &p, const Pos &goal) {
    static const int order[4] = {0, 1, 3, 2};
    Pos best = p;
    for (int k : order) {
        Pos q = {p.r + DR[k], p.c + DC[k]};
        if (sqr(q.r - goal.r) + sqr(q.c - goal.c) < sqr(best.r - goal.r) + sqr(best.c - goal.c)) best = q;
    }
    p = best;
}

int main() {
    int no = 0;
    while (std::scanf("%d", &size) == 1 && size > 0) {
        for (int i = 0; i < size; ++i) std::scanf("%s", board[i]);
        Pos saya = {0, 0}, gem = {size - 1, size - 1};
        std::set<std::array<int, 5>> seen;
        int kind = 0, t = 0;
        for (; t <= 100; ++t) {
            if (saya.r == gem.r && saya.c == gem.c) { kind = 1; break; }
            if (!seen.insert(std::array<int, 5>{{saya.r, saya.c, gem.r, gem.c, t & 3}}).second) { kind = 2; break; }
            blow(saya, t);
            approach(saya, gem);
            blow(gem, t);
        }
        std::printf("Case %d:\n", ++no);
        if (kind == 1) std::printf("Get the treasure! At step %d.\n\n", t);
        else if (kind == 2) std::printf("Impossible. At step %d.\n\n", t);
        else std::printf("Not sure.\n\n");
    }
}
