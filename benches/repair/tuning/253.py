import sys

rows = []


def push(x, y, t):
    n = len(rows)
    k = ("EWSN".index(rows[x][y]) + t) % 4
    x2, y2 = x + [0, 0, 1, -1][k], y + [1, -1, 0, 0][k]
    return (x2, y2) if 0 <= x2 < n and 0 <= y2 < n else (x, y)


def answer(n):
    x, y, u, v = 0, 0, n - 1, n - 1
    t = 0
    seen = set()
    while True:
        if x == u and y == v:
            return "Get the treasure! At step %d." % t
        if (x, y, u, v, t % 4) in seen:
            return "Impossible. At step %d." % t
        seen.add((x, y, u, v, t % 4))
        x, y = push(x, y, t)
        if abs(u - x) > abs(v - y):
            x += 1 if u > x else -1
        elif v != y:
            y += 1 if v > y else -1
        u, v = push(u, v, t)
        t += 1
    return "Not sure."


source = iter(sys.stdin.read().split())
k = 0
while True:
    n = int(next(source))
    if n == 0:
        break
    k += 1
    for _ in range(n):
        rows.append(next(source))
    print("Case %d:" % k)
    print(answer(n) + "\n")
