#include <bits/stdc++.h>
using namespace std;

char b[32][32];
int n;

void mv(int &i, int &j, int t) {
    static string o = "EWSN";
    switch (o[(o.find(b[i][j]) + t) % 4]) {
        case 'E': j += j + 1 < n; break;
        case 'W': j -= j > 0; break;
        case 'S': i += i + 1 < n; break;
        case 'N': i -= i > 0; break;
    }
}

int main() {
    int kase = 0;
    while (cin >> n && n) {
        for (int i = 0; i < n; i++) cin >> b[i];
        bool v1[30][30][4] = {}, v2[30][30][4] = {};
        int i1 = 0, j1 = 0, i2 = n - 1, j2 = n - 1, res = -1, t;
        for (t = 0; t <= 100; t++) {
            if (i1 == i2 && j1 == j2) { res = 1; break; }
            if (v1[i1][j1][t % 4] && v2[i2][j2][t % 4]) { res = 0; break; }
            v1[i1][j1][t % 4] = v2[i2][j2][t % 4] = true;
            mv(i1, j1, t);
            int di = i2 - i1, dj = j2 - j1;
            if (abs(di) > abs(dj)) i1 += di > 0 ? 1 : -1;
            else if (dj) j1 += dj > 0 ? 1 : -1;
            mv(i2, j2, t);
        }
        printf("Case %d:\n", ++kase);
        if (res < 0) printf("Not sure.\n\n");
        else if (res) printf("Get the treasure! At step %d.\n\n", t);
        else printf("Impossible. At step %d.\n\n", t);
    }
}
