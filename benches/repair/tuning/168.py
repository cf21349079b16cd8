import sys


def slide(g, x, y, t):
    n = len(g)
    k = ("EWSN".index(g[x][y]) + t) % 4
    if k == 0:
        y = min(n - 1, y + 1)
    elif k == 1:
        y = max(0, y - 1)
    elif k == 2:
        x = min(n - 1, x + 1)
    else:
        x = max(0, x - 1)
    return x, y


def one(g):
    x = y = 0
    u = v = len(g) - 1
    d = {}
    for t in range(101):
        if (x, y) == (u, v):
            return "Get the treasure! At step %d." % t
        if d.setdefault((x, y, u, v, t % 4), t) != t:
            return "Impossible. At step %d." % t
        x, y = slide(g, x, y, t)
        if abs(x - u) > abs(y - v):
            x += 1 if u > x else -1
        elif y != v:
            y += 1 if v > y else -1
        u, v = slide(g, u, v, t)
    return "Not sure."


w = sys.stdin.read().split()
i = 0
c = 0
while int(w[i]) > 0:
    n = int(w[i])
    c += 1
    print("Case %d:" % c)
    print(one(w[i + 1:i + n + 1]))
    print()
    i += n
