#include <iostream>
#include <string>
#include <unordered_set>
using namespace std;
int mark[31][31];
int dr[4] = {0, 0, 1, -1};
int dc[4] = {1, -1, 0, 0};
int main() {
    int n, cases = 0;
    while (cin >> n && n != 0) {
        string row;
        for (int i = 0; i < n; i++) cin >> row;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (row[j] == 'E') mark[i][j] = 0;
                else if (row[j] == 'W') mark[i][j] = 1;
                else if (row[j] == 'S') mark[i][j] = 2;
                else mark[i][j] = 3;
            }
        }
        int sr = 0, sc = 0, tr = n - 1, tc = n - 1;
        unordered_set<int> seen;
        cout << "Case " << ++cases << ":" << endl;
        bool done = false;
        for (int t = 0; t <= 100 && !done; t++) {
            int key = (((sr * 31 + sc) * 31 + tr) * 31 + tc) * 4 + t % 4;
            if (sr == tr && sc == tc) {
                cout << "Get the treasure! At step " << t << "." << endl;
                done = true;
            } else if (!seen.insert(key).second) {
                cout << "Impossible. At step " << t << "." << endl;
                done = true;
            }
            int d = (mark[sr][sc] + t) % 4;
            if (sr + dr[d] >= 0 && sr + dr[d] < n) sr += dr[d];
            if (sc + dc[d] >= 0 && sc + dc[d] < n) sc += dc[d];
            if (abs(tr - sr) > abs(tc - sc)) sr += tr > sr ? 1 : -1;
            else if (tc != sc) sc += tc > sc ? 1 : -1;
            d = (mark[tr][tc] + t) % 4;
            if (tr + dr[d] >= 0 && tr + dr[d] < n) tr += dr[d];
            if (tc + dc[d] >= 0 && tc + dc[d] < n) tc += dc[d];
        }
        if (!done) cout << "Not sure." << endl;
        cout << endl;
    }
}
