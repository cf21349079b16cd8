#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

const string ORDER = "EWSN";
vector<string> grid;

pair<int, int> shifted(pair<int, int> p, char way) {
    int last = grid.size() - 1;
    if (way == 'E' && p.second < last) p.second++;
    if (way == 'W' && p.second > 0) p.second--;
    if (way == 'S' && p.first < last) p.first++;
    if (way == 'N' && p.first > 0) p.first--;
    return p;
}

char markAt(pair<int, int> p, int t) {
    return ORDER[(ORDER.find(grid[p.first][p.second]) + t) % 4];
}

int gap(pair<int, int> a, pair<int, int> b) {
    int u = a.first - b.first, v = a.second - b.second;
    return u * u + v * v;
}

string simulate(int n) {
    pair<int, int> girl(0, 0), chest(n - 1, n - 1);
    unordered_set<int> memo;
    for (int t = 0; t <= 100; t++) {
        if (girl == chest) return "Get the treasure! At step " + to_string(t) + ".";
        int h = girl.first << 17 | girl.second << 12 | chest.first << 7 | chest.second << 2 | t % 4;
        if (memo.find(h) != memo.end()) return "Impossible. At step " + to_string(t) + ".";
        auto from = shifted(girl, markAt(girl, t));
        girl = from;
        for (char way : {'E', 'W', 'N', 'S'})
            if (gap(shifted(from, way), chest) < gap(girl, chest)) girl = shifted(from, way);
        chest = shifted(chest, markAt(chest, t));
    }
    return "Not sure.";
}

int main() {
    int n, number = 0;
    while (cin >> n && n != 0) {
        grid.assign(n, "");
        for (int i = 0; i < n; i++) cin >> grid[i];
        number++;
        cout << simulate(n) << "\n\n";
    }
    return 0;
}
