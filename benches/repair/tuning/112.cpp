#include <iostream>
#include <set>
using namespace std;
int dx[] = {0, 0, 1, -1};
int dy[] = {1, -1, 0, 0};
int pri[] = {0, 1, 3, 2};
int n, w[50][50];
bool inside(int x, int y) { return x > 0 && y > 0 && x <= n && y <= n; }
int dis(int a, int b, int c, int d) { return (a - c) * (a - c) - (b - d) * (b - d); }
int main()
{
    int cnt = 0;
    while (cin >> n, n)
    {
        for (int i = 1; i <= n; i++)
        {
            string s;
            cin >> s;
            for (int j = 0; j < n; j++)
                w[i][j + 1] = s[j] == 'E' ? 0 : s[j] == 'W' ? 1 : s[j] == 'S' ? 2 : 3;
        }
        set<int> st;
        int sx = 1, sy = 1, ex = n, ey = n, f = 0, t = 0;
        for (; t <= 100; t++)
        {
            if (sx == ex && sy == ey) { f = 1; break; }
            int z = (((sx * 31 + sy) * 31 + ex) * 31 + ey) * 4 + t % 4;
            if (st.count(z)) { f = 2; break; }
            st.insert(z);
            int d = (w[sx][sy] + t) % 4;
            if (inside(sx, sy)) { sx += dx[d]; sy += dy[d]; }
            int m = dis(sx, sy, ex, ey), p = -1;
            for (int i = 0; i < 4; i++)
            {
                int v = dis(sx + dx[pri[i]], sy + dy[pri[i]], ex, ey);
                if (v < m) { m = v; p = pri[i]; }
            }
            if (p != -1) { sx += dx[p]; sy += dy[p]; }
            d = (w[ex][ey] + t) % 4;
            if (inside(ex + dx[d], ey + dy[d])) { ex += dx[d]; ey += dx[d]; }
        }
        cout << "Case " << ++cnt << ":\n";
        if (f == 0) cout << "Not sure.\n";
        else cout << (f == 1 ? "Get the treasure!" : "Impossible.") << " At step " << t << ".\n";
        cout << "\n";
    }
}
