import sys

TURN = str.maketrans("EWSN", "WSNE")
STEP = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (1, 0)}


def go(n, p, letter):
    q = [p[0] + STEP[letter][0], p[1] + STEP[letter][1]]
    return q if all(0 <= v < n for v in q) else p


def far(p, q):
    return sum((u - v) ** 2 for u, v in zip(p, q))


def answer(n, rows):
    girl, box = [0, 0], [n - 1, n - 1]
    record = set()
    for t in range(101):
        if girl == box:
            return "Get the treasure! At step %s." % t
        now = (*girl, *box, t % 4)
        if now in record:
            return "Impossible. At step %s." % t
        record.add(now)
        rows = [row.translate(TURN) for row in rows]
        girl = go(n, girl, rows[girl[0]][girl[1]])
        nearest = girl
        for letter in "EWNS":
            if far(go(n, girl, letter), box) < far(nearest, box):
                nearest = go(n, girl, letter)
        girl = nearest
        box = go(n, box, rows[box[0]][box[1]])
    return "Not sure."


items = sys.stdin.read().split()
pos = number = 0
while items[pos] != "0":
    n = int(items[pos])
    number += 1
    print("Case %s:" % number)
    print(answer(n, items[pos + 1:pos + n + 1]), end="\n\n")
    pos += n + 1
