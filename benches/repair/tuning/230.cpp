#include <iostream>
#include <cstring>
#include <cmath>
using namespace std;

int n, sx, sy, ex, ey, tim;
char tu[31][31];
bool biao[30][30][30][30][4];

void zidong(int &x, int &y)
{
    char c = tu[x][y];
    for (int i = 0; i < tim % 4; i++)
    {
        if (c == 'E') c = 'W';
        else if (c == 'W') c = 'S';
        else if (c == 'S') c = 'N';
        else c = 'E';
    }
    if (c == 'E' && y != n - 1) y++;
    if (c == 'W' && y != 0) y--;
    if (c == 'S' && x != n - 1) x++;
    if (c == 'N' && x != 0) x--;
}

void zhudong()
{
    if (abs(sx - ex) > abs(sy - ey)) sx += (ex - sx) / abs(ex - sx);
    else if (sy != ey) sy += (ey - sy) / abs(ey - sy);
}

int main()
{
    int cas = 0;
    while (cin >> n && n)
    {
        for (int i = 0; i < n; i++) cin >> tu[i];
        memset(biao, false, sizeof(biao));
        sx = sy = 0;
        ex = ey = n - 1;
        cout << "Case " << ++cas << ":" << endl;
        for (tim = 0; tim <= 100; tim++)
        {
            if (sx == ex && sy == ey)
            {
                cout << "Get the treasure! At step " << tim << "." << endl;
                break;
            }
            if (biao[sx][sy][ex][ey][tim % 4])
            {
                cout << "Impossible. At step " << tim << "." << endl;
                break;
            }
            biao[sx][sy][ex][ey][tim % 4] = true;
            zhudong();
            zidong(sx, sy);
            zidong(ex, ey);
        }
        if (tim > 100) cout << "Not sure." << endl;
        cout << endl;
    }
    return 0;
}
