# -*- coding: utf-8 -*-
import sys
from collections import deque, defaultdict

ORDER = "EWSN"
DELTA = {'E': (0, 1), 'W': (0, -1), 'S': (1, 0), 'N': (-1, 0)}
WALKS = [(0, 1), (0, -1), (-1, 0), (1, 0)]


def debug(*args):
    print(*args, file=sys.stderr)


def inside(p, n):
    return 0 <= p[0] < n and 0 <= p[1] < n


def dist2(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2


def drift(grid, p, t):
    # t 时刻脚下的方向
    c = ORDER[(ORDER.index(grid[p[0]][p[1]]) + t) % 4]
    q = (p[0] + DELTA[c][0], p[1] + DELTA[c][1])
    return q if inside(q, len(grid)) else p


def walk(p, goal, n):
    cand = [(p[0] + a, p[1] + b) for a, b in WALKS]
    cand = [q for q in cand if inside(q, n)]
    return min(cand, key=lambda q: dist2(q, goal))


def solve(grid):
    n = len(grid)
    me, box = (0, 0), (n - 1, n - 1)
    seen = set()
    for t in range(100):
        if me == box:
            return "Get the treasure! At step %d." % t
        state = (me, box, t % 4)
        if state in seen:
            return "Impossible. At step %d." % t
        seen.add(state)
        me = walk(drift(grid, me, t), box, n)
        box = drift(grid, box, t)
        # debug(t, me, box)
    return "Not sure."


def main():
    data = deque(sys.stdin.read().split())
    case = 0
    while data:
        n = int(data.popleft())
        if n == 0:
            break
        grid = [data.popleft() for _ in range(n)]
        case += 1
        print("Case %d:" % case)
        print(solve(grid))


if __name__ == "__main__":
    main()
