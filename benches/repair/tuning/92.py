import sys

dirs = [(0, 1), (0, -1), (1, 0), (-1, 0)]  # E W S N
prefer = [(0, 1), (0, -1), (-1, 0), (1, 0)]


def inside(r, c):
    return 1 <= r <= n and 1 <= c <= n


def d2(r1, c1, r2, c2):
    return (r1 - r2) * (r1 - r2) + (c1 - c2) * (c1 - c2)


def drift(r, c, time):
    dr, dc = dirs[(board[r - 1][c - 1] - time) % 4]
    if inside(r + dr, c + dc):
        return r + dr, c + dc
    return r, c


def walk(r, c, tr, tc):
    best = (r, c)
    for dr, dc in prefer:
        if inside(r + dr, c + dc) and d2(r + dr, c + dc, tr, tc) <= d2(best[0], best[1], tr, tc):
            best = (r + dr, c + dc)
    return best


text = sys.stdin.read().split()
text.reverse()
case = 0
while True:
    n = int(text.pop())
    if n == 0:
        break
    board = [list(map("EWSN".index, text.pop())) for _ in range(n)]
    case += 1
    print(f"Case{case}:")
    sr, sc, tr, tc = 1, 1, n, n
    records = set()
    time = 0
    while True:
        if sr == tr and sc == tc:
            print(f"Get the treasure! At step {time}.")
            break
        if (sr, sc, tr, tc, time % 4) in records:
            print(f"Impossible. At step {time}.")
            break
        if time == 100:
            print("Not sure.")
            break
        records.add((sr, sc, tr, tc, time % 4))
        sr, sc = drift(sr, sc, time)
        sr, sc = walk(sr, sc, tr, tc)
        tr, tc = drift(tr, tc, time)
        time += 1
    print()
