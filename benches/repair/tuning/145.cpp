#include <cstdio>
#include <map>
using namespace std;
int n, f[33][33];
int mx[] = {0, 0, 1, -1}, my[] = {1, -1, 0, 0};
bool legal(int x, int y) { return 0 <= x && x < n && 0 <= y && y < n; }
void floatAway(int &x, int &y, int t)
{
    int k = (f[x][y] + t) % 4;
    while (legal(x + mx[k], y + my[k]))
    {
        x += mx[k];
        y += my[k];
    }
}
int main()
{
    int ca = 0;
    char s[40];
    while (scanf("%d", &n) == 1 && n)
    {
        for (int i = 0; i < n; i++)
        {
            scanf("%s", s);
            for (int j = 0; j < n; j++) f[i][j] = s[j] == 'W' ? 1 : s[j] == 'S' ? 2 : s[j] == 'N' ? 3 : 0;
        }
        map<int, int> mp[4];
        int x = 0, y = 0, a = n - 1, b = n - 1, t;
        printf("Case %d:\n", ++ca);
        for (t = 0; t <= 100; t++)
        {
            if (x == a && y == b) { printf("Get the treasure! At step %d.\n", t); break; }
            if (++mp[t % 4][x * 27000 + y * 900 + a * 30 + b] > 1) { printf("Impossible. At step %d.\n", t); break; }
            floatAway(x, y, t);
            int u = a - x, v = b - y;
            if (v > 0 && v * v >= u * u) y++;
            else if (v < 0 && v * v >= u * u) y--;
            else if (u < 0) x--;
            else if (u > 0) x++;
            floatAway(a, b, t);
        }
        if (t > 100) puts("Not sure.");
        puts("");
    }
}
