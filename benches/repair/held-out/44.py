import sys
from itertools import count

read = iter(sys.stdin.read().split()).__next__


def glide(p, t):
    k = (maze[p] + t) % 4
    q = (p[0] + (k == 2) - (k == 3), p[1] + (k == 0) - (k == 1))
    return q if q in maze else p


def outcome(n):
    a, b = (1, 1), (n, n)
    trace = set()
    for t in count():
        if a == b:
            return f"Get the treasure! At step {t}."
        if (a, b, t % 4) in trace:
            return f"Impossible. At step {t}."
        trace.add((a, b, t % 4))
        i, j = glide(a, t)
        if abs(b[0] - i) > abs(b[1] - j):
            i += 1 if b[0] > i else -1
        elif b[1] != j:
            j += 1 if b[1] > j else -1
        a, b = (i, j), glide(b, t)


for case in count(1):
    n = int(read())
    if n == 0:
        break
    maze = {}
    for i in range(1, n + 1):
        for j, ch in enumerate(read(), 1):
            maze[i, j] = "EWSN".index(ch)
    print(f"Case {case}:\n{outcome(n)}\n")
