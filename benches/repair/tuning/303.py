import sys


def turned(row):
    return row.replace("E", "W").replace("W", "S").replace("S", "N").replace("N", "E")


def follow(rows, r, c):
    m = rows[r][c]
    if m == "E":
        return r, min(c + 1, len(rows) - 1)
    if m == "W":
        return r, max(c - 1, 0)
    if m == "S":
        return r + 1, c
    return max(r - 1, 0), c


def play(rows):
    r, c = 0, 0
    tr, tc = len(rows) - 1, len(rows) - 1
    states = []
    for step in range(101):
        if (r, c) == (tr, tc):
            return f"Get the treasure! At step {step}."
        if (r, c, tr, tc, step % 4) in states:
            return f"Impossible. At step {step}."
        states.append((r, c, tr, tc, step % 4))
        r, c = follow(rows, r, c)
        if abs(tr - r) > abs(tc - c):
            r += 1 if tr > r else -1
        elif tc != c:
            c += 1 if tc > c else -1
        follow(rows, tr, tc)
        rows = [turned(row) for row in rows]
    return "Not sure."


parts = sys.stdin.read().split()
number = 0
while parts[0] != "0":
    n = int(parts[0])
    number += 1
    print(f"Case {number}:\n{play(parts[1:n + 1])}\n")
    parts = parts[n + 1:]
