#include <algorithm>
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

char land[31][33];
int n;

void ride(int &r, int &c, int t) {
    int k = (string("EWSN").find(land[r][c]) + t) % 4;
    if (k == 0) c = min(n - 1, c + 1);
    if (k == 1) c = max(0, c - 1);
    if (k == 2) r = min(n - 1, r + 1);
    if (k == 3) r = max(0, r - 1);
}

int main() {
    int round = 0;
    int sr = 0, sc = 0;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%s", land[i]);
        int tr = n - 1, tc = n - 1;
        vector<int> log[4];
        const char *word = NULL;
        int t;
        for (t = 0; t <= 100; t++) {
            int s = ((sr * 32 + sc) * 32 + tr) * 32 + tc;
            if (sr == tr && sc == tc) word = "Get the treasure!";
            else if (count(log[t % 4].begin(), log[t % 4].end(), s)) word = "Impossible.";
            if (word) break;
            log[t % 4].push_back(s);
            ride(sr, sc, t);
            if (abs(tr - sr) > abs(tc - sc)) sr += tr > sr ? 1 : -1;
            else sc += (tc > sc) - (tc < sc);
            ride(tr, tc, t);
        }
        printf("Case %d:\n", ++round);
        if (word) printf("%s At step %d.\n\n", word, t);
        else printf("Not sure.\n\n");
    }
}
