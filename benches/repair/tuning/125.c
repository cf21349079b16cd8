#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char Map[4][31][31];
char Vis[4][30][30][30][30];
int n;

void Move(int *x, int *y, int k)
{
    char c = Map[k][*y][*x];
    if (c == 'N') { if (*x > 0) *x -= 1; }
    else if (c == 'S') { if (*x < n - 1) *x += 1; }
    else if (c == 'W') { if (*y > 0) *y -= 1; }
    else { if (*y < n - 1) *y += 1; }
}

int Sign(int v) { return (v > 0) - (v < 0); }

int main()
{
    int Case = 1, i, j, k;
    char Next[128];
    Next['E'] = 'W'; Next['W'] = 'S'; Next['S'] = 'N'; Next['N'] = 'E';
    while (scanf("%d", &n) && n)
    {
        int sx = 0, sy = 0, tx = n - 1, ty = n - 1, Step = 0;
        for (i = 0; i < n; i++) scanf("%s", Map[0][i]);
        for (k = 0; k < 3; k++)
            for (i = 0; i < n; i++)
                for (j = 0; j < n; j++)
                    Map[k + 1][i][j] = Next[(int)Map[k][i][j]];
        memset(Vis, 0, sizeof(Vis));
        printf("Case %d:\n", Case++);
        for (;;)
        {
            k = Step % 4;
            if (Step > 100) { printf("Not sure.\n\n"); break; }
            if (sx == tx && sy == ty) { printf("Get the treasure! At step %d.\n\n", Step); break; }
            if (Vis[k][sx][sy][tx][ty]) { printf("Impossible. At step %d.\n\n", Step); break; }
            Vis[k][sx][sy][tx][ty] = 1;
            Move(&sx, &sy, k);
            if (abs(tx - sx) > abs(ty - sy)) sx += Sign(tx - sx);
            else sy += Sign(ty - sy);
            Move(&tx, &ty, k);
            Step++;
        }
    }
    return 0;
}
