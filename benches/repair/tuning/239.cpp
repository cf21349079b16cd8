#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int N;
char M[35][35];
int SX[105], SY[105], TX[105], TY[105];

void Move(int &x, int &y, int t)
{
	int d = (strchr("EWSN", M[x][y]) - "EWSN" + t) % 4;
	if (d == 0 && y < N - 1) y++;
	if (d == 1 && y > 0) y--;
	if (d == 2 && x < N - 1) x++;
	if (d == 3 && x > 0) x--;
}

int main()
{
	int Case = 0;
	while (scanf("%d", &N) == 1 && N)
	{
		for (int i = 0; i < N; i++) scanf("%s", M[i]);
		int sx = 0, sy = 0, tx = N - 1, ty = N - 1, flag = 0, t;
		for (t = 0; t <= 100; t++)
		{
			if (sx == tx && sy == ty)
			{
				flag = 1;
				break;
			}
			for (int i = t % 4; i < t; i += 4)
				if (SX[i] == sx && SY[i] == sy && TX[i] == tx && TY[i] == ty) flag = 2;
			if (flag) break;
			SX[t] = sx;
			SY[t] = sy;
			Move(sx, sy, t);
			if (abs(sx - tx) > abs(sy - ty)) sx += sx < tx ? 1 : -1;
			else if (sy != ty) sy += sy < ty ? 1 : -1;
			Move(tx, ty, t);
		}
		printf("Case %d:\n", ++Case);
		if (flag == 1) printf("Get the treasure! At step %d.\n\n", t);
		else if (flag == 2) printf("Impossible. At step %d.\n\n", t);
		else printf("Not sure.\n\n");
	}
	return 0;
}
