import sys


def flow(grid, pos, t):
    r, c = pos
    k = ("EWSN".index(grid[r][c]) + t) % 4
    if k == 0 and c + 1 < len(grid):
        return r, c + 1
    if k == 1 and c > 0:
        return r, c - 1
    if k == 2 and r + 1 < len(grid):
        return r + 1, c
    if k == 3 and r > 0:
        return r - 1, c
    return pos


def towards(pos, goal):
    r, c = pos
    gaps = [abs(goal[1] - c), abs(goal[0] - r)]
    if min(gaps) > 0 and gaps.index(min(gaps)) == 1 or gaps[0] == 0 and gaps[1]:
        return r + (1 if goal[0] > r else -1), c
    return r, c + (goal[1] > c) - (goal[1] < c)


def outcome(grid):
    s, g = (0, 0), (len(grid) - 1, len(grid) - 1)
    visits = set()
    for t in range(101):
        if s == g:
            return "Get the treasure! At step %d." % t
        if s == (0, 0) and (s, g, t % 4) in visits:
            return "Impossible. At step %d." % t
        visits.add((s, g, t % 4))
        s = towards(flow(grid, s, t), g)
        g = flow(grid, g, t)
    return "Not sure."


parts = iter(sys.stdin.read().split())
for i, n in enumerate(iter(lambda: int(next(parts)), 0)):
    print("Case %d:" % (i + 1))
    print(outcome([next(parts) for _ in range(n)]), end="\n\n")
