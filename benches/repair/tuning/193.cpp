#include <iostream>
#include <string>
#include <cstring>
#include <cmath>
using namespace std;

int n, w[32][32];
int seen[105];
int fx[5] = {0, 0, 1, -1, 0}, fy[5] = {1, -1, 0, 0, 0};
int like[5] = {4, 0, 1, 3, 2};

bool ok(int x, int y) { return x >= 0 && y >= 0 && x < n && y < n; }

int main()
{
    int c = 0;
    while (cin >> n && n)
    {
        string line;
        int i;
        for (i = 0; i < n; i++)
            cin >> line;
            for (int j = 0; j < n; j++) w[i - 1][j] = string("EWSN").find(line[j]);
        int x = 0, y = 0, p = n - 1, q = n - 1, state = 0, t = 0;
        while (t <= 100)
        {
            if (x == p && y == q) { state = 1; break; }
            seen[t] = ((x * n + y) * n + p) * n + q;
            for (i = t - 4; i >= 0; i -= 4)
                if (seen[i] == seen[t]) state = 2;
            if (state) break;
            int d = (w[x][y] + t) % 4;
            if (ok(x + fx[d], y + fy[d])) x += fx[d], y += fy[d];
            double mn = 1e9;
            for (i = 0; i < 5; i++)
            {
                double len = sqrt(pow(x + fx[like[i]] - p, 2) + pow(y + fy[like[i]] - q, 2));
                if (len < mn - 1e-9) mn = len, d = like[i];
            }
            x += fx[d], y += fy[d];
            d = (w[p][q] + t) % 4;
            if (ok(p + fx[d], q + fy[d])) p += fx[d], q += fy[d];
            t++;
        }
        cout << "Case " << ++c << ":" << endl;
        if (state == 0) cout << "Not sure." << endl;
        if (state == 1) cout << "Get the treasure! At step " << t << "." << endl;
        if (state == 2) cout << "Impossible. At step " << t << "." << endl;
        cout << endl;
    }
}
