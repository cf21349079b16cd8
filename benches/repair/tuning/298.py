import sys


def drift(rows, p, t):
    n = len(rows)
    k = ("EWSN".index(rows[p[0]][p[1]]) + t) % 4
    axis = 1 if k < 2 else 0
    d = 1 if k % 2 == 0 else -1
    if not 0 <= p[axis] + d < n:
        d = -d
    p[axis] += d


def solve(rows):
    n = len(rows)
    a = [0, 0]
    b = [n - 1, n - 1]
    seen = {}
    for t in range(101):
        if a == b:
            return "Get the treasure! At step %d." % t
        if seen.setdefault(str((a, b, t % 4)), t) != t:
            return "Impossible. At step %d." % t
        drift(rows, a, t)
        axis = 0 if abs(a[0] - b[0]) > abs(a[1] - b[1]) else 1
        if a[axis] < b[axis]:
            a[axis] += 1
        elif a[axis] > b[axis]:
            a[axis] -= 1
        drift(rows, b, t)
    return "Not sure."


rows = []
case = 0
for line in sys.stdin:
    line = line.strip()
    if line.isdigit():
        n = int(line)
        rows = []
    elif line:
        rows.append(line)
        if len(rows) == n:
            case += 1
            print("Case %d:" % case)
            print(solve(rows) + "\n")
