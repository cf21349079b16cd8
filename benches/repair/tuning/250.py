import sys

TURN = {"E": "W", "W": "S", "S": "N", "N": "E"}
GO = {"E": (0, 1), "W": (0, -1), "S": (1, 0), "N": (-1, 0)}


def turn_all(a):
    for i in range(len(a) - 1):
        for j in range(len(a)):
            a[i][j] = TURN[a[i][j]]


def flow(a, x, y):
    nx, ny = x + GO[a[x][y]][0], y + GO[a[x][y]][1]
    if nx < 0 or ny < 0 or nx >= len(a) or ny >= len(a):
        return x, y
    return nx, ny


def work(a):
    x, y = 0, 0
    p, q = len(a) - 1, len(a) - 1
    vis = {}
    for t in range(101):
        if x == p and y == q:
            print("Get the treasure! At step %d." % t)
            return
        if (x, y, p, q, t % 4) not in vis:
            print("Impossible. At step %d." % t)
            return
        vis[(x, y, p, q, t % 4)] = True
        x, y = flow(a, x, y)
        if abs(x - p) > abs(y - q):
            x = x + 1 if x < p else x - 1
        elif y != q:
            y = y + 1 if y < q else y - 1
        p, q = flow(a, p, q)
        turn_all(a)
    print("Not sure.")


s = sys.stdin.read().split()
i = 0
cnt = 0
while int(s[i]):
    n = int(s[i])
    cnt += 1
    print("Case %d:" % cnt)
    work([list(row) for row in s[i + 1:i + n + 1]])
    print()
    i += n + 1
