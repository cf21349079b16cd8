#include <iostream>
#include <cstdio>
#include <cstring>
#include <queue>
#include <map>
using namespace std;

const int MAXN = 35;
const int dir[5][2] = {{0, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}};
const char *XH = "EWSN";

struct Node
{
    int x, y, step;
    Node(int x = 0, int y = 0, int step = 0) : x(x), y(y), step(step) {}
};

int n;
char maze[MAXN][MAXN];
Node bao[110];      // 宝藏每个时刻的位置

inline int sqr(int x) { return x * x; }

bool check(int x, int y)
{
    return x >= 0 && x < n && y >= 0 && y < n;
}

Node flow(Node u)
{
    char c = XH[(strchr(XH, maze[u.x][u.y]) - XH + u.step) % 4];
    int x = u.x + (c == 'S') - (c == 'N');
    int y = u.y + (c == 'E') - (c == 'W');
    if (check(x, y))
        return Node(x, y, u.step + 1);
    return Node(u.x, u.y, u.step + 1);
}

void bfs()
{
    map<int, bool> vis;
    queue<Node> q;
    q.push(Node(0, 0, 0));
    int last = 0;
    while (!q.empty())
    {
        Node u = q.front();
        q.pop();
        Node b = bao[u.step];
        last = u.step;
        if (u.x == b.x && u.y == b.y)
        {
            printf("Get the treasure! At step %d.\n", u.step);
            return;
        }
        int h = (((u.x * n + u.y) * n + b.x) * n + b.y) * 4 + u.step % 4;
        if (vis[h])
            continue;
        vis[h] = true;
        if (u.step == 100)
        {
            printf("Not sure.\n");
            return;
        }
        Node v = flow(u);
        for (int i = 0; i < 5; i++)
        {
            Node w(v.x + dir[i][0], v.y + dir[i][1], v.step);
            if (check(w.x, w.y))
                q.push(w);
        }
    }
    printf("Impossible. At step %d.\n", last);
}

int main()
{
    int kase = 0;
    while (cin >> n && n)
    {
        for (int i = 0; i < n; i++)
            cin >> maze[i];
        bao[0] = Node(n - 1, n - 1, 0);
        for (int i = 1; i <= 100; i++)
            bao[i] = flow(bao[i - 1]);
        printf("Case %d:\n", ++kase);
        bfs();
        printf("\n");
    }
    return 0;
}
