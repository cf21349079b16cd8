#include <iostream>
#include <cmath>
#include <set>
#include <vector>
using namespace std;

int n;
int board[32][32];
const int dr[4] = {0, 0, 1, -1};
const int dc[4] = {1, -1, 0, 0};

double distanceOf(int r1, int c1, int r2, int c2)
{
    return sqrt(pow(r1 - r2, 2) + pow(c1 - r2, 2));
}

bool valid(int r, int c)
{
    return r >= 0 && c >= 0 && r < n && c < n;
}

void autoMove(int &r, int &c, int clock)
{
    int d = (board[r][c] + clock) % 4;
    if (valid(r + dr[d], c + dc[d]))
    {
        r += dr[d];
        c += dc[d];
    }
}

int main()
{
    int caseNo = 0;
    while (cin >> n)
    {
        if (n == 0)
            break;
        for (int i = 0; i < n; i++)
        {
            string row;
            cin >> row;
            for (int j = 0; j < n; j++)
                board[i][j] = string("EWSN").find(row[j]);
        }
        cout << "Case " << caseNo++ << ":" << endl;
        int sr = 0, sc = 0, tr = n - 1, tc = n - 1;
        int clock = 0;
        set<vector<int> > history;
        while (1)
        {
            if (sr == tr && sc == tc)
            {
                cout << "Get the treasure! At step " << clock << "." << endl << endl;
                break;
            }
            vector<int> now = {sr, sc, tr, tc, clock % 4};
            if (history.count(now))
            {
                cout << "Impossible. At step " << clock << "." << endl << endl;
                break;
            }
            history.insert(now);
            if (clock >= 100)
            {
                cout << "Not sure." << endl << endl;
                break;
            }
            clock++;
            autoMove(sr, sc, clock);
            int want[4] = {0, 1, 3, 2};
            int br = sr, bc = sc;
            for (int k : want)
            {
                int r = sr + dr[k], c = sc + dc[k];
                if (valid(r, c) && distanceOf(r, c, tr, tc) < distanceOf(br, bc, tr, tc))
                {
                    br = r;
                    bc = c;
                }
            }
            sr = br;
            sc = bc;
            autoMove(tr, tc, clock);
        }
    }
    return 0;
}
