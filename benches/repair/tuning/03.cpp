#include <iostream>
#include <map>
#include <string>
using namespace std;

struct Node {
    int x, y;
};
int n;
char g[40][40];
const string ring = "EWSN";

Node moved(Node p, char c) {
    Node q = p;
    if (c == 'E') q.y++;
    else if (c == 'W') q.y--;
    else if (c == 'N') q.x--;
    else q.x++;
    if (q.x < 1 || q.x > n || q.y < 1 || q.y > n) return p;
    return q;
}
int far(Node a, Node b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

int main() {
    int id = 0;
    while (cin >> n) {
        if (n == 0) break;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++) cin >> g[i][j];
        cout << "Case " << ++id << ":" << endl;
        Node saya = {1, 1}, box = {n, n};
        map<long long, int> seen;
        int t = 0;
        while (1) {
            if (saya.x == box.x && saya.y == box.y) {
                cout << "Get the treasure! At step " << t << "." << endl;
                break;
            }
            long long key = saya.x * 10000000LL + saya.y * 100000 + box.x * 1000 + box.y * 10 + t % 4;
            if (seen[key]++) {
                cout << "Impossible. At step " << t << "." << endl;
                break;
            }
            if (t == 100) {
                cout << "Not sure." << endl;
                break;
            }
            saya = moved(saya, ring[(ring.find(g[saya.x][saya.y]) + t) % 4]);
            box = moved(box, ring[(ring.find(g[box.x][box.y]) + t) % 4]);
            Node best = saya;
            for (int k = 0; k < 4; k++) {
                Node p = moved(saya, "EWNS"[k]);
                if (far(p, box) < far(best, box)) best = p;
            }
            saya = best;
            t++;
        }
        cout << endl;
    }
    return 0;
}
