#include <stdio.h>
#include <string.h>
#define MAXN 40

char ditu[MAXN][MAXN];
int jilu[110][4];   /* 每一步两者的位置 */
int n;

int pingfang(int x)
{
	return x * x;
}

void zhuan()
{
	int i, j;
	for (i = 1; i <= n; i++)
		for (j = 1; j <= n; j++)
		{
			if (ditu[i][j] == 'E') ditu[i][j] = 'W';
			else if (ditu[i][j] == 'W') ditu[i][j] = 'S';
			else if (ditu[i][j] == 'S') ditu[i][j] = 'N';
			else ditu[i][j] = 'E';
		}
}

void yidong(int *x, int *y)
{
	char c = ditu[*x][*y];
	if (c == 'E' && *y < n) (*y)++;
	if (c == 'W' && *y > 0) (*y)--;
	if (c == 'S' && *x < n) (*x)++;
	if (c == 'N' && *x > 1) (*x)--;
}

int main()
{
	int fx[5][2] = {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};
	int i, t, k = 0, x1, y1, x2, y2, zuixiao, xuan;
	while (scanf("%d", &n) != EOF && n != 0)
	{
		memset(ditu, 0, sizeof(ditu));
		for (i = 1; i <= n; i++)
			scanf("%s", ditu[i] + 1);
		x1 = y1 = 1;
		x2 = y2 = n;
		printf("Case %d:\n", ++k);
		for (t = 0; t <= 100; t++)
		{
			if (x1 == x2 && y1 == y2)
			{
				printf("Get the treasure! At step %d.\n", t);
				goto jieshu;
			}
			for (i = t - 4; i >= 0; i -= 4)   /* 地图周期为4 */
				if (jilu[i][0] == x1 && jilu[i][1] == y1 && jilu[i][2] == x2 && jilu[i][3] == y2)
				{
					printf("Impossible. At step %d.\n", t);
					goto jieshu;
				}
			jilu[t][0] = x1; jilu[t][1] = y1;
			jilu[t][2] = x2; jilu[t][3] = y2;
			yidong(&x1, &y1);
			zuixiao = 99999;
			xuan = 0;
			for (i = 0; i < 5; i++)
			{
				int x = x1 + fx[i][0], y = y1 + fx[i][1], d;
				if (x < 1 || x > n || y < 1 || y > n) continue;
				d = pingfang(x - x2) + pingfang(y - y2);
				if (d < zuixiao) { zuixiao = d; xuan = i; }
			}
			x1 += fx[xuan][0];
			y1 += fx[xuan][1];
			yidong(&x2, &y2);
			zhuan();
		}
		printf("Not sure.\n");
jieshu:
		printf("\n");
	}
	return 0;
}
