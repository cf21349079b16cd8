#include <iostream>
#include <set>
using namespace std;
// 童话 模拟题
int n, zhuan;
int tu[35][35];
int X[4] = {0, 0, 1, -1}, Y[4] = {1, -1, 0, 0};
int juli(int a, int b, int c, int d) { return (a - c) * (a - c) + (b - d) * (b - d); }
bool hefa(int a, int b) { return a > 0 && b > 0 && a <= n && b <= n; }
void zou(int &a, int &b)
{
    int f = (tu[a][b] + zhuan) % 4; // 当前方向
    if (hefa(a + X[f], b + Y[f])) a += X[f], b += Y[f];
}
int main()
{
    int zu = 0;
    while (cin >> n && n)
    {
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
            {
                char c; cin >> c;
                tu[i][j] = (c == 'E' ? 0 : (c == 'W' ? 1 : (c == 'S' ? 2 : 3)));
            }
        set<int> jilu;
        int a = 1, b = 1, c = n, d = n, bu = 0;
        cout << "Case " << ++zu << ":" << endl;
        for (; bu <= 100; bu++)
        {
            if (a == c && b == d) { cout << "Get the treasure! At step " << bu << "." << endl; break; }
            int zt = a << 20 | b << 15 | c << 10 | d << 5 | zhuan;
            if (jilu.count(zt)) { cout << "Impossible. At step " << bu << "." << endl; break; }
            jilu.insert(zt);
            zou(a, b);
            int p = a, q = b, shunxu[4] = {0, 1, 3, 2};
            for (int i = 0; i < 4; i++)
            {
                int e = a + X[shunxu[i]], f = b + Y[shunxu[i]];
                if (hefa(e, f) && juli(e, f, c, d) < juli(p, q, c, d)) p = e, q = f;
            }
            a = p, b = q;
            zou(c, d);
            zhuan = (zhuan + 1) % 4; // 转向
        }
        if (bu > 100) cout << "Not sure." << endl;
        cout << endl;
    }
    return 0;
}
