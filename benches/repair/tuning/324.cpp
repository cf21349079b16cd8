#include <cstdio>
#include <cstdlib>
#include <map>
using namespace std;
int n, X[2], Y[2];
char mz[35][35];
void act(int w, int t) {
    int k = 0;
    while ("EWSN"[k] != mz[X[w]][Y[w]]) k++;
    k = (k + t) % 4;
    if (k == 0 && Y[w] < n - 1) Y[w]++;
    if (k == 1 && Y[w] > 0) Y[w]--;
    if (k == 2 && X[w] < n - 1) X[w]++;
    if (k == 3 && X[w] > 0) X[w]--;
    if (abs(X[1] - X[0]) > abs(Y[1] - Y[0])) X[0] += X[1] > X[0] ? 1 : -1;
    else if (Y[1] != Y[0]) Y[0] += Y[1] > Y[0] ? 1 : -1;
}
int main() {
    int c = 0;
    while (scanf("%d", &n) == 1 && n) {
        for (int i = 0; i < n; i++) scanf("%s", mz[i]);
        X[0] = Y[0] = 0, X[1] = Y[1] = n - 1;
        map<int, int> m;
        int t;
        printf("Case %d:\n", ++c);
        for (t = 0; t <= 100; t++) {
            if (X[0] == X[1] && Y[0] == Y[1]) { printf("Get the treasure! At step %d\n\n", t); break; }
            if (m[(((X[0] * 30 + Y[0]) * 30 + X[1]) * 30 + Y[1]) * 4 + t % 4]++) { printf("Impossible. At step %d.\n\n", t); break; }
            act(0, t);
            act(1, t);
        }
        if (t > 100) printf("Not sure.\n\n");
    }
}
