#include <iostream>
#include <cstdlib>
#include <set>
using namespace std;
int n, cnt;
int a[50][50];
set<long long> st;
void mv(int &x, int &y, int t)
{
	int d = (a[x][y] + t) % 4;
	int nx = x + (d == 2) - (d == 3);
	int ny = y + (d == 0) - (d == 1);
	if (nx < 1 || nx > n || ny < 1) return;
	x = nx; y = ny;
}
int main()
{
	while (cin >> n && n)
	{
		for (int i = 1; i <= n; i++)
			for (int j = 1; j <= n; j++)
			{
				char c; cin >> c;
				a[i][j] = c == 'E' ? 0 : c == 'W' ? 1 : c == 'S' ? 2 : 3;
			}
		if (cnt) cout << endl;
		cout << "Case " << ++cnt << ":" << endl;
		int x = 1, y = 1, p = n, q = n, t;
		for (t = 0; t <= 100; t++)
		{
			if (x == p && y == q) { cout << "Get the treasure! At step " << t << "." << endl; break; }
			long long k = x * 100000000LL + y * 1000000 + p * 10000 + q * 100 + t % 4;
			if (st.count(k)) { cout << "Impossible. At step " << t << "." << endl; break; }
			st.insert(k);
			mv(x, y, t);
			if (abs(x - p) > abs(y - q)) x += x < p ? 1 : -1;
			else if (y != q) y += y < q ? 1 : -1;
			mv(p, q, t);
		}
		if (t == 101) cout << "Not sure." << endl;
	}
	return 0;
}
