import sys

VEC = [(0, 1), (0, -1), (1, 0), (-1, 0)]
inp = sys.stdin.read().split()
ptr = 0
tc = 0
while True:
    n = int(inp[ptr])
    if n == 0:
        break
    G = inp[ptr + 1:ptr + 1 + n]
    ptr += n + 1
    tc += 1
    print("Case %d:" % tc)
    sx, sy, bx, by = 0, 0, n - 1, n - 1
    S = set()
    T = 0
    while True:
        if T > 100:
            print("Not sure.")
            break
        if sx == bx and sy == by:
            print("Get the treasure! At step %d." % T)
            break
        if (sx, sy, bx, by, T % 4) in S:
            print("Impossible. At step %d." % T)
            break
        S.add((sx, sy, bx, by, T % 4))
        u, v = VEC[("EWSN".index(G[sx][sy]) + T) % 4]
        if 0 <= sx + u < n and 0 <= sy + v < n:
            sx, sy = sx + u, sy + v
        if abs(bx - sx) > abs(by - sy):
            sx += 1 if bx > sx else -1
        elif by != sy:
            sy += 1 if by > sy else -1
        u, v = VEC[("EWSN".index(G[bx][by]) + T) % 4]
        bx, by = bx + u, by + v
        T += 1
    print()
