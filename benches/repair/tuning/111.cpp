#include <cstdio>
#include <vector>
#include <algorithm>
using namespace std;

class Game {
public:
    int n;
    char s[31][32];

    void wind(int &i, int &j, int t) {
        int k = s[i][j] == 'E' ? 0 : s[i][j] == 'W' ? 1 : s[i][j] == 'S' ? 2 : 3;
        k = (k + t) & 3;
        int ni = i + (k == 2) - (k == 3), nj = j + (k == 0) - (k == 1);
        if (ni >= 0 && nj >= 0 && ni < n && nj < n) i = ni, j = nj;
    }

    void chase(int &i, int &j, int ti, int tj) {
        if (i == ti && j == tj) return;
        if (abs(j - tj) >= abs(i - ti)) j += tj > j ? 1 : -1;
        else i += ti > i ? 1 : -1;
    }

    void play() {
        vector<int> log;
        int si = 0, sj = 0, ti = n - 1, tj = n - 1;
        for (int t = 0; t <= 100; t++) {
            if (si == ti && sj == tj) {
                printf("Get the treasure! At step %d.\n\n", t);
                return;
            }
            int code = si << 17 | sj << 12 | ti << 7 | tj << 2 | (t & 3);
            if (find(log.begin(), log.end(), code) != log.end()) {
                printf("Impossible. At step %d\n\n", t);
                return;
            }
            log.push_back(code);
            chase(si, sj, ti, tj);
            wind(ti, tj, t);
        }
        printf("Not sure.\n\n");
    }
} game;

int main() {
    for (int c = 1; scanf("%d", &game.n) > 0 && game.n; c++) {
        for (int i = 0; i < game.n; i++) scanf("%s", game.s[i]);
        printf("Case %d:\n", c);
        game.play();
    }
}
