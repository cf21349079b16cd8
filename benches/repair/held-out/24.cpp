#include <algorithm>
#include <cctype>
#include <cstdio>
#include <cstring>

namespace IO {
    inline int read() {
        int x = 0, c = getchar();
        while (c != EOF && !isdigit(c)) c = getchar();
        while (isdigit(c)) x = x * 10 + (c ^ 48), c = getchar();
        return x;
    }
    inline char readc() {
        int c = getchar();
        while (c != EOF && !isupper(c)) c = getchar();
        return c;
    }
    inline void write(int x) {
        if (x > 9) write(x / 10);
        putchar(x % 10 + 48);
    }
}
using namespace IO;

template <class T> inline bool chkmin(T &a, T b) { return b < a ? a = b, true : false; }
template <class T> inline bool chkmax(T &a, T b) { return a < b ? a = b, true : false; }

constexpr int W = 32;
constexpr int off[5] = {0, 1, -1, W, -W};   // 压成一维
int n, id[128], e[W * W + 5], S[105], T[105];

inline int dist(int u, int v) {
    int p = u / W - v / W, q = u % W - v % W;
    return p * p + q * q;
}

inline int slide(int u, int t) {
    int v = u + off[(e[u] - 1 + t) % 4 + 1];
    return e[v] ? v : u;
}

inline void init() {
    for (int i = 1; i <= n; ++i)
        for (int j = 1; j <= n; ++j)
            e[i * W + j] = id[(int)readc()];
    S[0] = W + 1, T[0] = n * W + n;
}

inline void work() {
    for (int t = 0; t < 100; ++t) {
        int u = slide(S[t], t), best = 1 << 30;
        for (int k : {0, 1, 2, 4, 3})
            if (e[u + off[k]] && chkmin(best, dist(u + off[k], T[t])))
                S[t + 1] = u + off[k];
        T[t + 1] = slide(T[t], t);
    }
    for (int t = 0; t <= 100; ++t) {
        if (S[t] == T[t])
            return (void)printf("Get the treasure! At step %d.\n\n", t);
        for (int p = t % 4; p < t; p += 4)
            if (S[p] == S[t] && T[p] == T[t])
                return (void)printf("Impossible. At step %d.\n\n", t);
    }
    printf("Not sure.\n\n");
}

signed main() {
    id['E'] = 1, id['W'] = 2, id['S'] = 3, id['N'] = 4;
    for (int tc = 1; (n = read()); ++tc) {
        init();
        printf("Case %d:\n", tc);
        work();
    }
    return 0;
}
