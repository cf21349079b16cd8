import sys
import math

tok = sys.stdin.read().split()
tok.reverse()
dx = (0, 0, 1, -1)
dy = (1, -1, 0, 0)
cnt = 0
n = int(tok.pop())
while n:
    mat = []
    for _ in range(n):
        mat.append(["EWSN".find(ch) for ch in tok.pop()])
    x, y, tx, ty = 0, 0, n - 1, n - 1
    had = set()
    text = "Not sure."
    for t in range(101):
        if x == tx and y == ty:
            text = f"Get the treasure! At step {t}."
            break
        if (x, y, tx, ty, t % 4) in had:
            text = f"Impossible. At step {t}."
            break
        had.add((x, y, tx, ty, t % 4))
        k = (mat[x][y] + t) % 4
        if -1 < x + dx[k] < n and -1 < y + dy[k] < n:
            x, y = x + dx[k], y + dy[k]
        near = math.sqrt((x - tx) ** 2 + (y - ty) ** 2)
        nx, ny = x, y
        for k in [0, 1, 3, 2]:
            d = math.sqrt((x + dx[k] - tx) ** 2 + (y + dy[k] - ty) ** 2)
            if d < near:
                near = d
                nx, ny = x + dx[k], y + dy[k]
            x, y = nx, ny
        k = (mat[tx][ty] + t) % 4
        if -1 < tx + dx[k] < n and -1 < ty + dy[k] < n:
            tx, ty = tx + dx[k], ty + dy[k]
    cnt += 1
    print(f"Case {cnt}:")
    print(text)
    print()
    n = int(tok.pop())
