import sys
from itertools import count, islice


def positions(maze):
    n = len(maze)

    def drifted(r, c, t):
        k = ("EWSN".index(maze[r][c]) + t) % 4
        nr, nc = [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)][k]
        return (nr, nc) if -1 < nr < n and -1 < nc < n else (r, c)

    r = c = 0
    gr = gc = n - 1
    for t in count():
        yield t, (r, c), (gr, gc)
        r, c = drifted(r, c, t)
        if abs(gr - r) > abs(gc - c):
            r += (gr > r) - (gr < r)
        else:
            c += (gc > c) - (gc < c)
        gr, gc = drifted(gr, gc, t)


def answer(maze):
    visited = set()
    for t, saya, gold in islice(positions(maze), 100):
        if saya == gold:
            return f"Get the treasure! At step {t}."
        if (saya, gold, t % 4) in visited:
            return f"Impossible. At step {t}."
        visited.add((saya, gold, t % 4))
    return "Not sure."


if __name__ == "__main__":
    stream = iter(sys.stdin.read().split())
    for case in count(1):
        size = int(next(stream))
        if size == 0:
            break
        print(f"Case {case}:")
        print(answer(list(islice(stream, size))), end="\n\n")
