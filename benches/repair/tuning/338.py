import sys


def mv(g, x, y, t):
    d = ("EWSN".find(g[x][y]) + t) % 4
    if d == 0:
        y = min(y + 1, len(g) - 1)
    elif d == 1:
        y = max(y - 1, 0)
    elif d == 2:
        x = min(x + 1, len(g) - 1)
    else:
        x = max(x - 1, 0)
    return x, y


def sol(g):
    s = [(0, 0)]
    b = [(len(g) - 1, len(g) - 1)]
    t = 0
    while True:
        if s[t] in b:
            return "Get the treasure! At step %d." % t
        for u in range(t % 4, t, 4):
            if s[u] == s[t] and b[u] == b[t]:
                return "Impossible. At step %d." % t
        x, y = mv(g, *s[t], t)
        p, q = b[t]
        if abs(p - x) > abs(q - y):
            x += 1 if p > x else -1
        elif q != y:
            y += 1 if q > y else -1
        s.append((x, y))
        b.append(mv(g, p, q, t))
        t += 1
    return "Not sure."


a = iter(sys.stdin.read().split())
c = 0
for n in a:
    if n == "0":
        break
    c += 1
    print("Case %d:" % c)
    print(sol([next(a) for _ in range(int(n))]))
    print()
