#include <stdio.h>
#include <string.h>
#define M 31
int n, map[M][M];
char seen[4][M][M][M][M];
int mx[4] = {0, 0, 1, -1};
int my[4] = {1, -1, 0, 0};
void drift(int *x, int *y, int t)
{
	*x += mx[(map[*x][*y] + t) % 4];
	if (*x < 0) *x = 0;
	if (*x >= n) *x = n - 1;
	*y += my[(map[*x][*y] + t) % 4];
	if (*y < 0) *y = 0;
	if (*y >= n) *y = n - 1;
}
int ab(int v) { return v < 0 ? -v : v; }
int main()
{
	int i, j, t, k = 0;
	char s[50];
	while (scanf("%d", &n), n) {
		int x = 0, y = 0, u = n - 1, v = n - 1;
		for (i = 0; i < n; i++) {
			scanf("%s", s);
			for (j = 0; j < n; j++)
				map[i][j] = s[j] == 'E' ? 0 : s[j] == 'W' ? 1 : s[j] == 'S' ? 2 : 3;
		}
		memset(seen, 0, sizeof(seen));
		printf("Case %d:\n", ++k);
		for (t = 0; t <= 100; t++) {
			if (x == u && y == v) {
				printf("Get the treasure! At step %d.\n\n", t);
				break;
			}
			if (seen[t % 4][x][y][u][v]) {
				printf("Impossible. At step %d.\n\n", t);
				break;
			}
			seen[t % 4][x][y][u][v] = 1;
			drift(&x, &y, t);
			if (ab(y - v) >= ab(x - u)) {
				if (v > y) y++;
				else if (v < y) y--;
			} else if (u > x) x++;
			else x--;
			drift(&u, &v, t);
		}
		if (t > 100) printf("Not sure.\n\n");
	}
	return 0;
}
