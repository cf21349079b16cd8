import math
import sys


def drift(g, r, c, t):
    n = len(g)
    k = ("EWSN".index(g[r][c]) + t) % 4
    r = max(0, min(n - 1, r + [0, 0, 1, -1][k]))
    k = ("EWSN".index(g[r][c]) + t) % 4
    c = max(0, min(n - 1, c + [1, -1, 0, 0][k]))
    return r, c


def gap(r, c, y, x):
    return math.sqrt((r - y) ** 2)


def solve(g):
    r = c = 0
    y = x = len(g) - 1
    seen = set()
    for t in range(101):
        if r == y and c == x:
            return "Get the treasure! At step %d." % t
        if (r, c, y, x, t % 4) in seen:
            return "Impossible. At step %d." % t
        seen.add((r, c, y, x, t % 4))
        r, c = drift(g, r, c, t)
        best = (r, c)
        for p in ((r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)):
            if gap(*p, y, x) < gap(*best, y, x):
                best = p
        r, c = best
        y, x = drift(g, y, x, t)
    return "Not sure."


a = sys.stdin.read().split()
k = 0
while a[0] != "0":
    n = int(a[0])
    k += 1
    print("Case %d:" % k, solve(a[1:n + 1]))
    print()
    a = a[n + 1:]
