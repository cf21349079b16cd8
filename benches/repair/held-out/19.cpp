#include <iostream>
#include <cstring>
using namespace std;
char Map[35][35];
int vis[32][32][32][32];
int n, stamp;
void Rotate()
{
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            if (Map[i][j] == 'E') Map[i][j] = 'W';
            if (Map[i][j] == 'W') Map[i][j] = 'S';
            if (Map[i][j] == 'S') Map[i][j] = 'N';
            if (Map[i][j] == 'N') Map[i][j] = 'E';
        }
    }
}
void Move(int &x, int &y)
{
    char c = Map[x][y];
    if (c == 'E' && y + 1 < n) y++;
    else if (c == 'W' && y - 1 >= 0) y--;
    else if (c == 'S' && x + 1 < n) x++;
    else if (c == 'N' && x - 1 >= 0) x--;
}
int Abs(int v) { return v < 0 ? -v : v; }
int main()
{
    while (cin >> n && n)
    {
        stamp++;
        for (int i = 0; i < n; i++) cin >> Map[i];
        int x = 0, y = 0, X = n - 1, Y = n - 1;
        bool over = false;
        cout << "Case " << stamp << ":" << endl;
        for (int s = 0; s <= 100; s++)
        {
            if (x == X && y == Y)
            {
                cout << "Get the treasure! At step " << s << "." << endl;
                over = true;
                break;
            }
            int &v = vis[x][y][X][Y];
            if (v / 16 != stamp) v = stamp * 16;
            if (v & (1 << s % 4))
            {
                cout << "Impossible. At step " << s << "." << endl;
                over = true;
                break;
            }
            v |= 1 << s % 4;
            Move(x, y);
            if (Abs(X - x) > Abs(Y - y)) x += X > x ? 1 : -1;
            else if (Y != y) y += Y > y ? 1 : -1;
            Move(X, Y);
            Rotate();
        }
        if (!over) cout << "Not sure." << endl;
        cout << endl;
    }
    return 0;
}
