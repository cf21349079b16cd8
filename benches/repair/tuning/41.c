#include <stdio.h>
#include <stdlib.h>

int n;
char map[31][31];
int log_[101][4];

void move(int *x, int *y, int t)
{
    int d = 0;
    if (map[*x][*y] == 'W') d = 1;
    else if (map[*x][*y] == 'S') d = 2;
    else if (map[*x][*y] == 'N') d = 3;
    d = (d + t) % 4;
    if (d == 0 && *y < n - 1) (*y)++;
    else if (d == 1 && *y > 0) (*y)--;
    else if (d == 2 && *x < n - 1) (*x)++;
    else if (d == 3 && *x > 0) (*x)--;
}

int main(void)
{
    int i, j, t, k = 0;
    while (scanf("%d", &n) == 1 && n) {
        int x = 0, y = 0, p = n - 1, q = n - 1, end = 0;
        for (i = 0; i < n; i++)
            for (j = 0; j < n; j++)
                scanf("%c", &map[i][j]);
        printf("Case %d:\n", ++k);
        for (t = 0; t <= 100 && !end; t++) {
            if (x == p && y == q) {
                printf("Get the treasure! At step %d.\n", t);
                end = 1;
                continue;
            }
            for (i = t % 4; i < t; i += 4)
                if (log_[i][0] == x && log_[i][1] == y && log_[i][2] == p && log_[i][3] == q)
                    end = 1;
            if (end) printf("Impossible. At step %d.\n", t);
            log_[t][0] = x; log_[t][1] = y; log_[t][2] = p; log_[t][3] = q;
            move(&x, &y, t);
            if (abs(q - y) >= abs(p - x)) {
                if (q > y) y++;
                else if (q < y) y--;
            } else if (p > x) x++;
            else x--;
            move(&p, &q, t);
        }
        if (!end) printf("Not sure.\n");
        printf("\n");
    }
    return 0;
}
