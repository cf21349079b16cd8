#include <iostream>
#include <cstring>
#include <map>
using namespace std;

int n, turns;
int arrow[31][31];
int ox[4] = {0, 0, 1, -1}, oy[4] = {1, -1, 0, 0};
int cx[4] = {0, 0, -1, 1}, cy[4] = {1, -1, 0, 0};

int d2(int x, int y, int a, int b) { return (x - a) * (x - a) + (y - b) * (y - b); }

void wind(int &x, int &y)
{
    int k = (arrow[x][y] + turns) % 4;
    int nx = x + ox[k], ny = y + oy[k];
    if (nx >= 0 && nx < n && ny >= 0 && ny < n) x = nx, y = ny;
}

void self(int &x, int &y, int a, int b)
{
    int bx = x, by = y;
    for (int i = 0; i < 3; i++)
        if (d2(x + cx[i], y + cy[i], a, b) < d2(bx, by, a, b)) bx = x + cx[i], by = y + cy[i];
    x = bx, y = by;
}

int main()
{
    int T = 0;
    while (cin >> n && n)
    {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
            {
                char c;
                cin >> c;
                arrow[i][j] = strchr("EWSN", c) - "EWSN";
            }
        turns = 0;
        map<int, bool> had;
        int x = 0, y = 0, a = n - 1, b = n - 1, s;
        cout << "Case " << ++T << ":" << endl;
        for (s = 0; s <= 100; s++)
        {
            if (x == a && y == b) { cout << "Get the treasure! At step " << s << "." << endl; break; }
            int k = (((x * 31 + y) * 31 + a) * 31 + b) * 4 + s % 4;
            if (had[k]) { cout << "Impossible. At step " << s << "." << endl; break; }
            had[k] = true;
            wind(x, y);
            self(x, y, a, b);
            wind(a, b);
        }
        if (s > 100) cout << "Not sure." << endl;
        cout << endl;
    }
}
