#include <iostream>
#include <unordered_set>
using namespace std;

const int vx[] = {0, 0, 1, -1};
const int vy[] = {1, -1, 0, 0};
int n, arrow[30][30];

struct Pos {
    int x, y;
    Pos moved(int k) const {
        Pos r = {x + vx[k], y + vy[k]};
        if (r.x < 0 || r.x >= n || r.y < 0 || r.y >= n) return *this;
        return r;
    }
    int to(Pos o) const { return (x - o.x) * (x - o.x) + (y - o.y) * (y - o.y); }
    int id() const { return x * n + y; }
};

int main() {
    int test = 1;
    while (cin >> n && n > 0) {
        for (int i = 0; i < n * n; i++) {
            char ch;
            cin >> ch;
            arrow[i / n][i % n] = string("EWSN").find(ch);
        }
        Pos saya = {0, 0}, loot = {n - 1, n - 1};
        unordered_set<int> met;
        int time = 0;
        cout << "Case " << test++ << ":\n";
        while (true) {
            if (time > 100) { cout << "Not sure.\n\n"; break; }
            if (saya.id() == loot.id()) { cout << "Get the treasure! At step " << time << ".\n\n"; break; }
            if (!met.insert(saya.id() * 3600 + loot.id() * 4 + time % 4).second) {
                cout << "Impossible. At step " << time << ".\n\n";
                break;
            }
            Pos mid = saya.moved((arrow[saya.x][saya.y] + time) % 4);
            saya = mid;
            for (int k : {0, 1, 3, 2})
                if (mid.moved(k).to(loot) < saya.to(loot)) saya = mid.moved(k);
            loot = loot.moved(arrow[loot.x][loot.y]);
            time++;
        }
    }
}
