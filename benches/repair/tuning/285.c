#include <stdio.h>
#include <string.h>
#include <stdlib.h>
char g[30][31], vis[900][900][4];
int n;
int arrow(int p, int t)
{
	int r = p / n, c = p % n;
	int k = (strchr("EWSN", g[r][c]) - "EWSN" + t) & 3;
	if (k == 0) return c + 1 < n ? p + 1 : p;
	if (k == 1) return c ? p - 1 : p;
	if (k == 2) return r + 1 < n ? p + n : p;
	return r ? p - n : p;
}
int main()
{
	int cas = 1;
	while (scanf("%d", &n) == 1 && n) {
		int s = 0, e = n * n - 1, t, i;
		for (i = 0; i < n; i++) scanf("%s", g[i]);
		memset(vis, 0, sizeof vis[0] * n * n);
		printf("Case %d:\n", cas);
		for (t = 0; t <= 100; t++) {
			int dr, dc;
			if (s == e) { printf("Get the treasure! At step %d.\n\n", t); break; }
			if (vis[s][e][t & 3]) { printf("Impossible. At step %d.\n\n", t); break; }
			dr = e / n - s / n, dc = e % n - s % n;
			if (abs(dr) > abs(dc)) s += dr > 0 ? n : -n;
			else if (dc) s += dc > 0 ? 1 : -1;
			e = arrow(e, t);
		}
		if (t > 100) printf("Not sure.\n\n");
	}
	return 0;
}
