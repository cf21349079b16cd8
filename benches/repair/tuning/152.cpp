#include <cstdio>
#include <cstdlib>
#include <set>
using namespace std;

int n, m[31][31];

void turnAll() {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) m[i][j] = (m[i][j] + 1) & 3;
}

void byMark(int &r, int &c) {
    int k = m[r][c];
    if (k == 0 && c < n - 1) c++;
    else if (k == 1 && c) c--;
    else if (k == 2 && r < n - 1) r++;
    else if (k == 3 && r) r--;
}

int main() {
    int q = 0;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                char c;
                scanf(" %c", &c);
                m[i][j] = (c == 'W') + 2 * (c == 'S') + 3 * (c == 'N');
            }
        printf("Case %d: ", ++q);
        set<int> h;
        int r1 = 0, c1 = 0, r2 = n - 1, c2 = n - 1, k;
        for (k = 0; k <= 100; k++) {
            if (r1 == r2 && c1 == c2) { printf("Get the treasure! At step %d.\n\n", k); break; }
            if (!h.insert((((r1 * 30 + c1) * 30 + r2) * 30 + c2) * 4 + k % 4).second) { printf("Impossible. At step %d.\n\n", k); break; }
            byMark(r1, c1);
            if (abs(r1 - r2) > abs(c1 - c2)) r1 += r1 < r2 ? 1 : -1;
            else if (c1 != c2) c1 += c1 < c2 ? 1 : -1;
        }
        if (k > 100) printf("Not sure.\n\n");
    }
}
