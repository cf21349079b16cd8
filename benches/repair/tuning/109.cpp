#include <iostream>
#include <cstring>
using namespace std;

char tu[40][40];
int n;
int jl[105][4];

void zhuan()
{
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
        {
            if (tu[i][j] == 'E') tu[i][j] = 'W';
            else if (tu[i][j] == 'W') tu[i][j] = 'S';
            else if (tu[i][j] == 'S') tu[i][j] = 'N';
            else tu[i][j] = 'E';
        }
}

void zou(int &x, int &y)
{
    char c = tu[x][y];
    if (c == 'E' && y < n) y++;
    if (c == 'W' && y > 1) y--;
    if (c == 'S' && x < n) x++;
    if (c == 'N' && x > 1) x--;
    zhuan();
}

int main()
{
    int k = 1;
    while (cin >> n && n != 0)
    {
        for (int i = 1; i <= n; i++) cin >> (tu[i] + 1);
        int x1 = 1, y1 = 1, x2 = n, y2 = n, bu, jg = 0;
        for (bu = 0; bu <= 100; bu++)
        {
            if (x1 == x2 && y1 == y2) jg = 1;
            jl[bu][0] = x1; jl[bu][1] = y1; jl[bu][2] = x2; jl[bu][3] = y2;
            for (int i = bu - 4; i >= 0; i -= 4)
                if (memcmp(jl[i], jl[bu], sizeof(jl[i])) == 0) jg = 2;
            if (jg != 0) break;
            zou(x1, y1);
            int a = x2 - x1, b = y2 - y1;
            if (b != 0 && b * b >= a * a) y1 += b > 0 ? 1 : -1;
            else if (a != 0) x1 += a > 0 ? 1 : -1;
            zou(x2, y2);
        }
        cout << "Case " << k++ << ":" << endl;
        if (jg == 1) cout << "Get the treasure! At step " << bu << "." << endl;
        else if (jg == 2) cout << "Impossible. At step " << bu << "." << endl;
        else cout << "Not sure." << endl;
        cout << endl;
    }
    return 0;
}
