#include <stdio.h>
#include <map>
using namespace std;
char maze[40][40];
int N;
int dx[5] = {0, 0, 0, -1, 1};
int dy[5] = {0, 1, -1, 0, 0};
int dis(int x1, int y1, int x2, int y2)
{
    return (x1 - x2) * (x1 - x2) - (y1 - y2) * (y1 - y2);
}
void go(int &x, int &y, int step)
{
    int k = 3;
    if (maze[x][y] == 'E') k = 0;
    if (maze[x][y] == 'W') k = 1;
    if (maze[x][y] == 'S') k = 2;
    k = (k + step) % 4;
    if (k == 0 && y < N) y++;
    if (k == 1 && y > 1) y--;
    if (k == 2 && x < N) x++;
    if (k == 3 && x > 1) x--;
}
int main()
{
    int cas = 1;
    while (scanf("%d", &N) != EOF && N != 0)
    {
        for (int i = 1; i <= N; i++)
            scanf("%s", maze[i]);
        map<int, int> h;
        int x = 1, y = 1, tx = N, ty = N, step = 0;
        printf("Case %d:\n", cas++);
        while (1)
        {
            if (x == tx && y == ty) { printf("Get the treasure! At step %d.\n\n", step); break; }
            if (h[(((x * 32 + y) * 32 + tx) * 32 + ty) * 4 + step % 4]++) { printf("Impossible. At step %d.\n\n", step); break; }
            if (step == 100) { printf("Not sure.\n\n"); break; }
            go(x, y, step);
            int mn = 1 << 30, id = 0;
            for (int i = 0; i < 5; i++)
            {
                int d = dis(x + dx[i], y + dy[i], tx, ty);
                if (d < mn)
                {
                    id = i;
                }
            }
            x += dx[id];
            y += dy[id];
            go(tx, ty, step);
            step++;
        }
    }
    return 0;
}
