import sys


def drift(g, p, t):
    k = ("EWSN".index(g[p[0]][p[1]]) + t) % 4
    r, c = p[0] + (k == 2) - (k == 3), p[1] + (k == 0) - (k == 1)
    return (r, c) if 0 <= r < len(g) and 0 <= c < len(g) else p


def run(g):
    me, it = (0, 0), (len(g) - 1, len(g) - 1)
    seen = set()
    for t in range(101):
        if me == it:
            return "Get the treasure!", t
        if (me, it, t % 4) in seen:
            return "Impossible.", t
        seen.add((me, it, t % 4))
        r, c = me
        me = drift(g, me, t)
        near = {(r, c), (r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)}
        me = min(near, key=lambda p: (p[0] - it[0]) ** 2 + (p[1] - it[1]) ** 2)
        it = drift(g, it, t)
    return None, 0


w = sys.stdin.read().split()
k = 0
while w[0] != "0":
    n = int(w[0])
    what, t = run(w[1:n + 1])
    w = w[n + 1:]
    k += 1
    print("Case", k, ":")
    print(f"{what} At step {t}." if what else "Not sure.")
    print()
