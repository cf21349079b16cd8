/*
 * 模拟
 * 预处理出四个时刻的地图，用 set 判重
 */
#include <cstdio>
#include <set>
#include <tuple>
#include <algorithm>
using namespace std;

namespace Solver
{
    const int N = 36;
    char g[4][N][N];
    int n;
    struct Pos { int x, y; } girl, box;

    template <class T> inline bool chkmin(T &a, T b) { return b < a ? a = b, true : false; }
    template <class T> inline bool chkmax(T &a, T b) { return b > a ? a = b, true : false; }

    char nextMark(char c)
    {
        return c == 'E' ? 'W' : c == 'W' ? 'S' : c == 'S' ? 'N' : 'E';
    }

    Pos shift(Pos p, char c)
    {
        if (c == 'E' && p.y + 1 < n) ++p.y;
        else if (c == 'W' && p.y > 0) --p.y;
        else if (c == 'S' && p.x + 1 < n) ++p.x;
        else if (c == 'N' && p.x > 0) --p.x;
        return p;
    }

    int gap(Pos p)
    {
        int a = p.x - box.x, b = p.y - box.y;
        return a * a + b * b;
    }

    void init()
    {
        for (int i = 0; i < n; i ++ ) scanf("%s", g[0][i]);
        for (int k = 1; k < 4; k ++ )
            for (int i = 0; i < n; i ++ )
                for (int j = 0; j < n; j ++ )
                    g[k][i][j] = nextMark(g[k - 1][i][j]);
        girl = {0, 0};
        box = {n - 1, n - 1};
    }

    void work()
    {
        set<tuple<int, int, int, int, int>> st;
        for (int t = 0; t <= 100; t ++ )
        {
            if (gap(girl) == 0)
                return (void)printf("Get the treasure! At step %d.\n", t);
            if (!st.emplace(girl.x, girl.y, box.x, box.y, t & 3).second)
                return (void)printf("Impossible. At step %d.\n", t);
            girl = shift(girl, g[t & 3][girl.x][girl.y]);
            int best = gap(girl);
            for (char c : {'E', 'W', 'N', 'S'})
            {
                Pos p = shift(girl, c);
                if (chkmin(best, gap(p))) girl = p;
            }
            box = shift(box, g[t & 3][box.x][box.y]);
        }
        puts("Not sure.");
    }
}

int main()
{
    for (int tc = 1; scanf("%d", &Solver::n) == 1 && Solver::n; tc ++ )
    {
        Solver::init();
        printf("Case %d:\n", tc);
        Solver::work();
        puts("");
    }
    return 0;
}
