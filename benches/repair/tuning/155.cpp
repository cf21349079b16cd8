#include <iostream>
#include <cstdlib>
using namespace std;
int n, num;
int sta[200][5];
char ch[31][31];

bool repeated(int a, int b, int c, int d, int e)
{
    for (int i = 0; i < num; i++)
        if (sta[i][0] == a && sta[i][1] == b && sta[i][2] == c && sta[i][3] == d && sta[i][4] == e)
            return true;
    sta[num][0] = a; sta[num][1] = b; sta[num][2] = c; sta[num][3] = d; sta[num][4] = e;
    return false;
}

void step(int &x, int &y, int t)
{
    char c = ch[x][y];
    for (int i = 0; i < t % 4; i++)
        c = c == 'E' ? 'W' : c == 'W' ? 'S' : c == 'S' ? 'N' : 'E';
    if (c == 'E' && y + 1 < n) y++;
    if (c == 'W' && y - 1 >= 0) y--;
    if (c == 'S' && x + 1 < n) x++;
    if (c == 'N' && x - 1 >= 0) x--;
}

int main()
{
    int ci = 0;
    while (cin >> n && n)
    {
        for (int i = 0; i < n; i++) cin >> ch[i];
        num = 0;
        int x = 0, y = 0, X = n - 1, Y = n - 1, t = 0;
        cout << "Case " << ++ci << ":" << endl;
        for (; t <= 100; t++)
        {
            if (x == X && y == Y) { cout << "Get the treasure! At step " << t << "." << endl; break; }
            if (repeated(x, y, X, Y, t % 4)) { cout << "Impossible. At step " << t << "." << endl; break; }
            step(x, y, t);
            if (abs(x - X) > abs(y - Y)) x > X ? x-- : x++;
            else if (y != Y) y > Y ? y-- : y++;
            step(X, Y, t);
        }
        if (t == 101) cout << "Not sure." << endl;
        cout << endl;
    }
}
