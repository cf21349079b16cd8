import sys

WAYS = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (-1, 0)}
TURN = {"E": "W", "W": "S", "S": "N", "N": "E"}


def go(p, mark, n):
    r, c = p[0] + WAYS[mark][0], p[1] + WAYS[mark][1]
    return (r, c) if 0 <= r < n and 0 <= c < n else p


def current(mark, t):
    for _ in range(t % 4):
        mark = TURN[mark]
    return mark


def solve(n, maze):
    saya, chest = (0, 0), (n - 1, n - 1)
    visited = set()
    t = 0
    while t <= 100:
        if saya == chest:
            return "Get the treasure! At step %d." % t
        state = (saya, chest, t % 4)
        visited.add(state)
        if state in visited:
            return "Impossible. At step %d." % t
        start = go(saya, current(maze[saya[0]][saya[1]], t), n)
        saya = start
        for mark in "EWNS":
            p = go(start, mark, n)
            if (p[0] - chest[0]) ** 2 + (p[1] - chest[1]) ** 2 < (saya[0] - chest[0]) ** 2 + (saya[1] - chest[1]) ** 2:
                saya = p
        chest = go(chest, current(maze[chest[0]][chest[1]], t), n)
        t += 1
    return "Not sure."


data = sys.stdin.read().split()
case = 0
while data[0] != "0":
    n = int(data[0])
    case += 1
    print("Case %d:\n%s\n" % (case, solve(n, data[1:n + 1])))
    del data[:n + 1]
