import sys


def mark(g, r, c, t):
    return "EWSN"[("EWSN".index(g[r][c]) + t) % 4]


def drift(g, r, c, t):
    n = len(g)
    if mark(g, r, c, t) == "E":
        c = min(n - 1, c + 1)
    if mark(g, r, c, t) == "W":
        c = max(0, c - 1)
    if mark(g, r, c, t) == "S":
        r = min(n - 1, r + 1)
    if mark(g, r, c, t) == "N":
        r = max(0, r - 1)
    return r, c


def solve(g):
    sr = sc = 0
    tr = tc = len(g) - 1
    seen = {}
    for t in range(101):
        if sr == tr and sc == tc:
            return "Get the treasure! At step {0}.".format(t)
        name = "{0}-{1}-{2}-{3}".format(sr, tr, tc, t % 4)
        if name in seen:
            return "Impossible. At step {0}.".format(t)
        seen[name] = t
        sr, sc = drift(g, sr, sc, t)
        if abs(tr - sr) > abs(tc - sc):
            sr += 1 if tr > sr else -1
        elif tc != sc:
            sc += 1 if tc > sc else -1
        tr, tc = drift(g, tr, tc, t)
    return "Not sure."


lines = [s.strip() for s in sys.stdin if s.strip()]
at = 0
case = 0
while lines[at] != "0":
    n = int(lines[at])
    case += 1
    print("Case {0}:\n{1}\n".format(case, solve(lines[at + 1:at + 1 + n])))
    at += n + 1
