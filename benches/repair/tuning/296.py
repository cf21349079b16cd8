import itertools
import sys


def states(grid):
    n = len(grid)

    def drift(r, c, t):
        k = ("EWSN".index(grid[r][c]) + t) % 4
        r2, c2 = r + (k == 2) - (k == 3), c + (k == 0) - (k == 1)
        return (r2, c2) if 0 <= r2 < n and 0 <= c2 < n else (r, c)

    a, b = (0, 0), (n - 1, n - 1)
    for t in itertools.count():
        yield t, a, b
        r, c = drift(*a, t)
        near = [(r, c), (r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)]
        near.sort(key=lambda p: (p[0] - b[0]) ** 2 + (p[1] - b[1]) ** 2)
        a, b = near[0], drift(*b, t)


def verdict(grid):
    seen = set()
    for t, a, b in states(grid):
        if a == b:
            return f"Get the treasure! At step {t}."
        if (a, b, t % 4) in seen:
            return f"Impossible. At step {t}."
        seen.add((a, b, t % 4))
    return "Not sure."


words = iter(sys.stdin.read().split())
for case in itertools.count(1):
    n = int(next(words))
    if n == 0:
        break
    print(f"Case {case}:", verdict(list(itertools.islice(words, n))), "", sep="\n")
