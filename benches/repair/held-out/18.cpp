#include <cstdio>
#include <cstdlib>
#include <set>
using namespace std;
char z[40][40];
int n;
int turn(char c, int t) {
    int b = 0;
    switch (c) {
    case 'W': b = 1; break;
    case 'S': b = 2; break;
    case 'N': b = 3; break;
    }
    return (b + t) % 4;
}
void fly(int &a, int &b, int t) {
    int k = turn(z[a][b], t);
    if (k < 2) { int c = b + (k ? -1 : 1); if (c >= 1 && c <= n) b = c; }
    else { int c = a + (k == 2 ? 1 : -1); if (c >= 1 && c <= n) a = c; }
}
int main() {
    int q = 0;
    while (scanf("%d", &n) != EOF) {
        for (int i = 1; i <= n; i++) scanf("%s", z[i] + 1);
        set<int> u;
        int a = 1, b = 1, c = n, d = n, t = 0;
        while (t <= 100 && (a != c || b != d)) {
            int h = t % 4 + 4 * (a + 31 * (b + 31 * (c + 31 * d)));
            if (u.count(h)) break;
            u.insert(h);
            fly(a, b, t);
            if (abs(c - a) > abs(d - b)) a += (c - a) / abs(c - a);
            else if (d != b) b += (d - b) / abs(d - b);
            fly(c, d, t);
            t++;
        }
        printf("Case %d:\n", ++q);
        if (t > 100) printf("Not sure.\n\n");
        else if (a == c && b == d) printf("Get the treasure! At step %d.\n\n", t);
        else printf("Impossible. At step %d.\n\n", t);
    }
    return 0;
}
