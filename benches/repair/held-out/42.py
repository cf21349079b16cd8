import sys


def dis(a, b, c, d):
    return (a - c) * (a - c) + (b - d) * (b - d)


def float_on(g, x, y, t):
    n = len(g)
    k = ("EWSN".index(g[x][y]) + t) % 4
    nx, ny = [(x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)][k]
    if nx in (-1, n) or ny in (-1, n):
        return x, y
    return nx, ny


def run(g):
    x, y = 0, 0
    gx, gy = len(g) - 1, len(g) - 1
    table = [set() for _ in range(4)]
    for t in range(101):
        if x == gx and y == gy:
            print("Get the treasure! At step {0}.".format(t))
            return
        if (x, y, gx, gy) in table[t % 4]:
            print("Impossible. At step {0}.".format(t))
            return
        table[t % 4].add((x, y, gx, gy))
        x, y = float_on(g, x, y, t)
        for i, j in ((0, 1), (0, -1), (-1, 0), (1, 0)):
            if dis(x + i, y + j, gx, gy) < dis(x, y, gx, gy):
                x, y = x + i, y + j
        gx, gy = float_on(g, gx, gy, t)
    print("Not sure.")


text = sys.stdin.read().split()
i = 0
c = 1
while text[i] != "0":
    m = int(text[i])
    print("Case {0}:".format(c))
    run(text[i + 1:i + m + 1])
    print()
    i += m + 1
    c += 1
