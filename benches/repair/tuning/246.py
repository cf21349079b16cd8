import sys

ORDER = "EWSN"
VECTOR = {"E": (0, 1), "W": (0, -1), "S": (1, 0), "N": (-1, 0)}


def auto(grid, p, t):
    d = VECTOR[ORDER[(ORDER.index(grid[p[0]][p[1]]) + t) % 4]]
    q = (p[0] + d[0], p[1] + d[1])
    return q if min(q) >= 0 and max(q) < len(grid) else p


def solve(grid):
    n = len(grid)
    if n == 1:
        return "Get the treasure! At step 0."
    saya, gem = (0, 0), (n - 1, n - 1)
    seen = {(saya, gem, 0)}
    for t in range(1, 101):
        r, c = auto(grid, saya, t - 1)
        if abs(gem[0] - r) > abs(gem[1] - c):
            r += 1 if gem[0] > r else -1
        elif gem[1] != c:
            c += 1 if gem[1] > c else -1
        saya = (r, c)
        if saya == gem:
            return "Get the treasure! At step %d." % t
        gem = auto(grid, gem, t - 1)
        if (saya, gem, t % 4) in seen:
            return "Impossible. At step %d." % t
        seen.add((saya, gem, t % 4))
    return "Not sure."


tokens = sys.stdin.read().split()
at, case = 0, 1
while tokens[at] != "0":
    size = int(tokens[at])
    print("Case %d:" % case)
    print(solve(tokens[at + 1:at + size + 1]))
    print()
    at += size + 1
    case += 1
