import sys
from math import dist

STEPS = [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]
ARROWS = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def add(p, v):
    return p[0] + v[0], p[1] + v[1]


def answer(cells, n):
    def drift(p, t):
        q = add(p, ARROWS[(cells[p] + t) % 4])
        return q if q in cells else p

    saya, treasure = (1, 1), (n, n)
    states = set()
    t = 0
    while t <= 100:
        if saya == treasure:
            return "Get the treasure! At step " + str(t) + "."
        state = saya, treasure, t % 4
        if state in states:
            return "Impossible. At step " + str(t) + "."
        states.add(state)
        saya = drift(saya, t)
        choices = {}
        for v in STEPS:
            q = add(saya, v)
            if q in cells:
                choices[dist(q, treasure)] = q
        saya = choices[min(choices)]
        treasure = drift(treasure, t)
        t += 1
    return "Not sure."


def main():
    tokens = iter(sys.stdin.read().split())
    for case, size in enumerate(tokens, 1):
        n = int(size)
        if not n:
            return
        cells = {(r, c): "EWSN".find(ch) for r in range(1, n + 1) for c, ch in enumerate(next(tokens), 1)}
        print("Case " + str(case) + ":\n" + answer(cells, n) + "\n")


main()
