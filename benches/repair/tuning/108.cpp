#include <stdio.h>
#include <set>
using namespace std;
const int MAXT = 100;
int n, dirOf[900];

int shifted(int id, int d) {
    int r = id / n, c = id % n;
    switch (d) {
        case 0: return c == n - 1 ? id : id + 1;
        case 1: return c == 0 ? id : id - 1;
        case 2: return r == n - 1 ? id : id + n;
    }
    return r == 0 ? id : id - n;
}

int between(int a, int b) {
    int r = a / n - b / n, c = a % n - b % n;
    return r * r + c * c;
}

int approach(int who, int aim) {
    static const int tries[] = {0, 1, 3, 2};
    int res = who;
    for (int i = 0; i < 4; i++) {
        int to = shifted(who, tries[i]);
        if (between(to, aim) < between(res, aim)) res = to;
    }
    return res;
}

int main() {
    int T = 0;
    while (scanf("%d", &n) != EOF && n) {
        for (int i = 0; i < n * n; i++) {
            char ch;
            scanf(" %c", &ch);
            dirOf[i] = ch == 'E' ? 0 : ch == 'W' ? 1 : ch == 'S' ? 2 : 3;
        }
        set<int> memo;
        int girl = 0, chest = n * n - 1, t = 0;
        while (t <= MAXT && girl != chest && memo.insert((girl * 900 + chest) * 4 + t % 4).second) {
            int girl2 = shifted(girl, (dirOf[girl] + t) % 4);
            int chest2 = shifted(chest, (dirOf[chest] + t) % 4);
            girl = approach(girl2, chest2);
            chest = chest2;
            t++;
        }
        printf("Case %d:\n", ++T);
        if (t > MAXT) printf("Not sure.\n\n");
        else if (girl == chest) printf("Get the treasure! At step %d.\n\n", t);
        else printf("Impossible. At step %d.\n\n", t);
    }
    return 0;
}
