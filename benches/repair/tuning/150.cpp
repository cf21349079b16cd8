#include <stdio.h>
#include <string.h>
#include <math.h>
int n, d[31][31];
bool mark[31][31][31][31];
int to[4][2] = {0, 1, 0, -1, 1, 0, -1, 0};
void pass(int &x, int &y, int k)
{
	int a = x + to[k][0], b = y + to[k][1];
	if (a >= 1 && a <= n && b >= 1 && b <= n) x = a, y = b;
}
int main()
{
	int cnt = 0;
	char str[50];
	while (scanf("%d", &n) != EOF && n != 0)
	{
		for (int i = 1; i <= n; i++)
		{
			scanf("%s", str + 1);
			for (int j = 1; j <= n; j++)
				d[i][j] = str[j] == 'E' ? 0 : str[j] == 'W' ? 1 : str[j] == 'S' ? 2 : 3;
		}
		memset(mark, 0, sizeof(mark));
		int x = 1, y = 1, xx = n, yy = n, t, flag = 0;
		for (t = 0; t <= 100; t++)
		{
			if (x == xx && y == yy) { flag = 1; break; }
			if (mark[x][y][xx][yy]) { flag = 2; break; }
			mark[x][y][xx][yy] = true;
			pass(x, y, (d[x][y] + t) % 4);
			if (fabs(x - xx) > fabs(y - yy)) pass(x, y, x < xx ? 2 : 3);
			else if (y != yy) pass(x, y, y < yy ? 0 : 1);
			pass(xx, yy, (d[xx][yy] + t) % 4);
		}
		printf("Case %d:\n", ++cnt);
		if (flag == 1) printf("Get the treasure! At step %d.\n\n", t);
		else if (flag == 2) printf("Impossible. At step %d.\n\n", t);
		else printf("Not sure.\n\n");
	}
	return 0;
}
