#include <iostream>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;

const int ROW[5] = {0, 0, 1, -1, 0};
const int COL[5] = {1, -1, 0, 0, 0};
const int STAY = 4;

int main() {
    int size, index = 1;
    while (cin >> size && size != 0) {
        vector<string> grid(size);
        for (int i = 0; i < size; ++i) cin >> grid[i];
        auto apply = [size](int &r, int &c, int d) {
            r = max(0, min(size - 1, r + ROW[d]));
            c = max(0, min(size - 1, c + COL[d]));
        };
        auto arrow = [&grid](int r, int c, int step) { return (int)(string("EWSN").find(grid[r][c]) + step) % 4; };
        int girlR = 0, girlC = 0, boxR = size - 1, boxC = size - 1;
        int choice = STAY;
        vector<long> trail;
        string result = "Not sure.";
        for (int step = 0; step <= 100; ++step) {
            if (girlR == boxR && girlC == boxC) {
                result = "Get the treasure! At step " + to_string(step) + ".";
                break;
            }
            long code = step % 4 + 4L * (girlR + 32 * (girlC + 32 * (boxR + 32 * boxC)));
            if (count(trail.begin(), trail.end(), code)) {
                result = "Impossible. At step " + to_string(step) + ".";
                break;
            }
            trail.push_back(code);
            apply(girlR, girlC, arrow(girlR, girlC, step));
            int nearest = (girlR - boxR) * (girlR - boxR) + (girlC - boxC) * (girlC - boxC);
            for (int d : {0, 1, 3, 2}) {
                int r = girlR + ROW[d] - boxR, c = girlC + COL[d] - boxC;
                if (r * r + c * c < nearest) {
                    nearest = r * r + c * c;
                    choice = d;
                }
            }
            apply(girlR, girlC, choice);
            apply(boxR, boxC, arrow(boxR, boxC, step));
        }
        cout << "Case " << index++ << ":\n" << result << "\n\n";
    }
}
