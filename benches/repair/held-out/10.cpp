#include <iostream>
#include <vector>
#include <string>
#include <stdlib.h>
#define pb push_back
#define sz(v) ((int)(v).size())
#define all(v) (v).begin(), (v).end()
#define endl '\n'
#define IOS ios::sync_with_stdio(0); cin.tie(0)
#define int long long
using namespace std;

struct zhuangtai
    {
    int sx, sy, tx, ty, tim;
    };
vector<zhuangtai> lishi;
string s[40];
int n;
int xx[5] = {0, 0, 0, -1, 1};
int yy[5] = {0, 1, -1, 0, 0};
int biao[4] = {1, 2, 4, 3};     // E W S N 对应的下标

int lowbit(int x) { return x & -x; }

int cal(int a, int b, int c, int d)
    {
    return llabs(a - c) + llabs(b - d);
    }

bool same(zhuangtai a, zhuangtai b)
    {
    if (a.sx != b.sx || a.sy != b.sy) return false;
    if (a.tx != b.tx || a.ty != b.ty) return false;
    return true;
    }

bool ok(int x, int y)
    {
    return 0 <= x && x < n && 0 <= y && y < n;
    }

void tui(int &x, int &y, int t)
    {
    int k = biao[(string("EWSN").find(s[x][y]) + t) % 4];
    if (ok(x + xx[k], y + yy[k])) x += xx[k], y += yy[k];
    }

signed main()
    {
    IOS;
    int ca = 0;
    while (cin >> n, cin && n)
        {
        for (int i = 0; i < n; i++) cin >> s[i];
        lishi.clear();
        zhuangtai c = {0, 0, n - 1, n - 1, 0};
        int flag = 0;
        for (; c.tim <= 100; c.tim++)
            {
            if (c.sx == c.tx && c.sy == c.ty) { flag = 1; break; }
            for (int i = 0; i < sz(lishi); i++)
                if (same(lishi[i], c)) flag = 2;
            if (flag) break;
            lishi.pb(c);
            tui(c.sx, c.sy, c.tim);
            int id = 0, mn = 1e18;
            for (int i = 0; i < 5; i++)
                {
                int x = c.sx + xx[i], y = c.sy + yy[i];
                if (ok(x, y) && cal(x, y, c.tx, c.ty) < mn)
                    mn = cal(x, y, c.tx, c.ty), id = i;
                }
            c.sx += xx[id], c.sy += yy[id];
            tui(c.tx, c.ty, c.tim);
            }
        cout << "Case " << ++ca << ":" << endl;
        if (flag == 1) cout << "Get the treasure! At step " << c.tim << "." << endl;
        else if (flag == 2) cout << "Impossible. At step " << c.tim << "." << endl;
        else cout << "Not sure" << endl;
        cout << endl;
        }
    return 0;
    }
