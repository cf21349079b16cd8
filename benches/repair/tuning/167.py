import sys
from itertools import count

MOVE = {'E': (0, 1), 'W': (0, -1), 'N': (-1, 0), 'S': (1, 0)}
CAUGHT = 'Get the treasure. At step {}.'
LOOP = 'Impossible. At step {}.'


def clamp(v, n):
    return max(0, min(n - 1, v))


def chase(rows):
    n = len(rows)

    def step(p, m):
        return clamp(p[0] + MOVE[m][0], n), clamp(p[1] + MOVE[m][1], n)

    def mark(p, t):
        return 'EWSN'[('EWSN'.find(rows[p[0]][p[1]]) + t) % 4]

    a, b, seen = (0, 0), (n - 1, n - 1), set()
    for t in range(101):
        if a == b:
            return CAUGHT.format(t)
        if (a, b, t % 4) in seen:
            return LOOP.format(t)
        seen.add((a, b, t % 4))
        a = step(a, mark(a, t))
        a = min([a] + [step(a, m) for m in MOVE], key=lambda p: (p[0] - b[0]) ** 2 + (p[1] - b[1]) ** 2)
        b = step(b, mark(b, t))
    return 'Not sure.'


src = iter(sys.stdin.read().split())
for k in count(1):
    size = int(next(src))
    if size == 0:
        break
    print('Case {}:\n{}\n'.format(k, chase([next(src) for _ in range(size)])))
