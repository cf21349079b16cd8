#include <iostream>
#include <set>
#include <string>
using namespace std;
char m[35][35];
int n;
void autoMove(int &x, int &y)
{
    if (m[x][y] == 'E' && y < n - 1) y++;
    if (m[x][y] == 'W' && y > 0) y--;
    if (m[x][y] == 'S' && x < n - 1) x++;
    if (m[x][y] == 'N' && x > 0) x--;
}
void update()
{
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            switch (m[i][j])
            {
            case 'E': m[i][j] = 'W'; break;
            case 'W': m[i][j] = 'S'; break;
            case 'S': m[i][j] = 'N'; break;
            case 'N': m[i][j] = 'E'; break;
            }
}
int main()
{
    int num = 1;
    while (cin >> n && n)
    {
        for (int i = 0; i < n; i++) cin >> m[i];
        set<string> all;
        int px = 0, py = 0, qx = n - 1, qy = n - 1, i;
        cout << "Case " << num++ << ":" << endl;
        for (i = 0; i <= 100; i++)
        {
            if (px == qx && py == qy) { cout << "Get the treasure! At step " << i << "." << endl; break; }
            string s = {char('A' + px), char('A' + py), char('A' + qx), char('A' + qy), char('0' + i % 4)};
            if (all.count(s)) { cout << "Impossible. At step " << i << "." << endl; break; }
            all.insert(s);
            autoMove(px, py);
            int ew = abs(qy - py), ns = abs(qx - px);
            if (ew >= ns && qy > py) py++;
            else if (ew >= ns && qy < py) py--;
            else if (qx < px) px--;
            else if (qx > px) px++;
            autoMove(qx, qy);
            update();
        }
        if (i > 100) cout << "Not sure." << endl;
        cout << endl;
    }
    return 0;
}
