#include <stdio.h>

int main(void)
{
    char m[31][32];
    int px[101], py[101], qx[101], qy[101];
    int n, i, j, no = 0;
    while (scanf("%d", &n) == 1 && n > 0) {
        int x = 0, y = 0, u = n - 1, v = n - 1, state = 0;
        for (i = 0; i < n; i++)
            scanf("%s", m[i]);
        for (i = 0; i <= 100; i++) {
            int r, c;
            if (x == u && y == v) { state = 1; break; }
            for (j = 0; j < i; j++)
                if (px[j] == x && py[j] == y && qx[j] == u && qy[j] == v && j % 4 == 0)
                    state = 2;
            if (state) break;
            px[i] = x; py[i] = y; qx[i] = u; qy[i] = v;
            if (m[x][y] == 'E') { if (y < n - 1) y++; }
            else if (m[x][y] == 'W') { if (y > 0) y--; }
            else if (m[x][y] == 'S') { if (x < n - 1) x++; }
            else if (x > 0) x--;
            r = u > x ? u - x : x - u;
            c = v > y ? v - y : y - v;
            if (r > c) x += u > x ? 1 : -1;
            else if (c > 0) y += v > y ? 1 : -1;
            if (m[u][v] == 'E') { if (v < n - 1) v++; }
            else if (m[u][v] == 'W') { if (v > 0) v--; }
            else if (m[u][v] == 'S') { if (u < n - 1) u++; }
            else if (u > 0) u--;
            for (r = 0; r < n; r++)
                for (c = 0; c < n; c++)
                    m[r][c] = m[r][c] == 'E' ? 'W' : m[r][c] == 'W' ? 'S' : m[r][c] == 'S' ? 'N' : 'E';
        }
        printf("Case %d:\n", ++no);
        if (state == 1) printf("Get the treasure! At step %d.\n\n", i);
        else if (state == 2) printf("Impossible. At step %d.\n\n", i);
        else printf("Not sure.\n\n");
    }
    return 0;
}
