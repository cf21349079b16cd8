#include <iostream>
#include <string>
#include <map>
using namespace std;

struct Node {
    int r, c;
};
string mp[40];
int N;

char turn(char ch, int k) {
    string ring = "EWSN";
    return ring[(ring.find(ch) + k) % 4];
}

Node flow(Node p, int t) {
    char ch = turn(mp[p.r][p.c], t);
    if (ch == 'E' && p.c + 1 < N) p.c++;
    else if (ch == 'W' && p.c > 0) p.c--;
    else if (ch == 'S' && p.r + 1 < N) p.r++;
    else if (ch == 'N' && p.r > 0) p.r--;
    return p;
}

int main() {
    int cas = 0;
    while (cin >> N && N) {
        for (int i = 0; i < N; i++) {
            cin >> mp[i];
            mp[i] += 'E';
        }
        mp[N] = string(N + 1, 'E');
        Node saya = {0, 0};
        Node gold = {N, N};
        map<long long, int> had;
        cout << "Case " << ++cas << ":" << endl;
        int t = 0;
        while (true) {
            if (saya.r == gold.r && saya.c == gold.c) {
                cout << "Get the treasure! At step " << t << "." << endl;
                break;
            }
            long long h = (((saya.r * 100LL + saya.c) * 100 + gold.r) * 100 + gold.c) * 10 + t % 4;
            if (had[h]++) {
                cout << "Impossible. At step " << t << "." << endl;
                break;
            }
            if (t == 100) {
                cout << "Not sure." << endl;
                break;
            }
            saya = flow(saya, t);
            int dr = gold.r - saya.r, dc = gold.c - saya.c;
            if (dc != 0 && abs(dc) >= abs(dr)) saya.c += dc > 0 ? 1 : -1;
            else if (dr != 0) saya.r += dr > 0 ? 1 : -1;
            gold = flow(gold, t);
            t++;
        }
        cout << endl;
    }
    return 0;
}
