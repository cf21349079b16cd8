import sys
input = sys.stdin.readline
step = [(0, 1), (0, -1), (1, 0), (-1, 0)]
seen = set()
k = 0
while True:
    line = input().strip()
    if line == "":
        continue
    n = int(line)
    if n == 0:
        break
    g = [input().strip() for i in range(n)]
    k += 1
    r1, c1, r2, c2 = 0, 0, n - 1, n - 1
    out = "Not sure."
    for t in range(0, 101):
        if (r1, c1) == (r2, c2):
            out = "Get the treasure! At step %d." % t
            break
        if (r1, c1, r2, c2, t % 4) in seen:
            out = "Impossible. At step %d." % t
            break
        seen.add((r1, c1, r2, c2, t % 4))
        dr, dc = step[("EWSN".find(g[r1][c1]) + t) % 4]
        r1 = max(0, min(n - 1, r1 + dr))
        c1 = max(0, min(n - 1, c1 + dc))
        low = (r1 - r2) ** 2 + (c1 - c2) ** 2
        for dr, dc in [(0, 1), (0, -1), (-1, 0), (1, 0)]:
            r, c = r1 + dr, c1 + dc
            if (r - r2) ** 2 + (c - c2) ** 2 < low:
                low = (r - r2) ** 2 + (c - c2) ** 2
                r1, c1 = r, c
        dr, dc = step[("EWSN".find(g[r2][c2]) + t) % 4]
        r2 = max(0, min(n - 1, r2 + dr))
        c2 = max(0, min(n - 1, c2 + dc))
    print("Case " + str(k) + ":")
    print(out)
    print("")
