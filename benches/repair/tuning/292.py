import sys


def step(a, x, y, t):
    d = ("EWSN".index(a[x][y]) + t) % 4
    nx, ny = x + [0, 0, 1, -1][d], y + [1, -1, 0, 0][d]
    try:
        a[nx][ny]
    except IndexError:
        return x, y
    return nx, ny


w = sys.stdin.read().split()[::-1]
k = 0
while True:
    n = int(w.pop())
    if not n:
        break
    a = [w.pop() for _ in range(n)]
    k += 1
    print("Case " + str(k) + ":")
    x = y = 0
    p = q = n - 1
    old = []
    msg = "Not sure."
    for t in range(101):
        if (x, y) == (p, q):
            msg = "Get the treasure! At step " + str(t) + "."
            break
        now = {x, y, p, q, t % 4}
        if now in old:
            msg = "Impossible. At step " + str(t) + "."
            break
        old.append(now)
        x, y = step(a, x, y, t)
        if abs(p - x) > abs(q - y):
            x += 1 if p > x else -1
        elif q != y:
            y += 1 if q > y else -1
        p, q = step(a, p, q, t)
    print(msg)
