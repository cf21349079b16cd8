import sys

NEXT = str.maketrans("EWS", "WSN")


def blow(rows, x, y):
    n = len(rows)
    m = rows[x][y]
    if m == "E":
        y = min(n - 1, y + 1)
    elif m == "W":
        y = max(0, y - 1)
    elif m == "S":
        x = min(n - 1, x + 1)
    else:
        x = max(0, x - 1)
    return x, y


def chase(rows, history=set()):
    x = y = 0
    u = v = len(rows) - 1
    for t in range(0, 101):
        if (x, y) == (u, v):
            return f"Get the treasure! At step {t}."
        now = (x, y, u, v, t % 4)
        if now in history:
            return f"Impossible. At step {t}."
        history.add(now)
        x, y = blow(rows, x, y)
        if abs(u - x) > abs(v - y):
            x += 1 if u > x else -1
        elif v != y:
            y += 1 if v > y else -1
        u, v = blow(rows, u, v)
        rows = [row.translate(NEXT) for row in rows]
    return "Not sure."


words = sys.stdin.read().split()
i = k = 0
while int(words[i]) > 0:
    n = int(words[i])
    k += 1
    print(f"Case {k}:\n{chase(words[i + 1:i + 1 + n])}\n")
    i += n + 1
