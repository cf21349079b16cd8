import sys

def inside(r, c, n):
    return 1 <= r <= n and 1 <= c <= n

def forced(r, c, t, rows, n):
    k = ("EWSN".index(rows[r - 1][c - 1]) + t) % 4
    nr = r + (0, 0, 1, -1)[k]
    nc = c + (1, -1, 0, 0)[k]
    if inside(nr, nc, n):
        return nr, nc
    return r, c

def chase(r, c, tr, tc, n):
    best = None
    where = None
    for dr, dc in [(0, 0), (1, 0), (0, 1), (0, -1), (-1, 0)]:
        if not inside(r + dr, c + dc, n):
            continue
        d = (r + dr - tr) ** 2 + (c + dc - tc) ** 2
        if best is None or d < best:
            best = d
            where = (r + dr, c + dc)
    return where

def answer(rows, n):
    r, c, tr, tc = 1, 1, n, n
    visited = set()
    for t in range(101):
        if r == tr and c == tc:
            return "Get the treasure! At step " + str(t + 1) + "."
        now = (r, c, tr, tc)
        if now in visited:
            return "Impossible. At step " + str(t) + "."
        visited.add(now)
        r, c = forced(r, c, t, rows, n)
        r, c = chase(r, c, tr, tc, n)
        tr, tc = forced(tr, tc, t, rows, n)
    return "Not sure."

items = sys.stdin.read().split()
count = 0
while items[0] != "0":
    n = int(items[0])
    count += 1
    print("Case %d:" % count)
    print(answer(items[1:n + 1], n))
    print("")
    del items[:n + 1]
