import sys

dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


def solve(n, a):
    x = y = 0
    tx = ty = n - 1
    vis = {}
    for step in range(100):
        if x == tx and y == ty:
            return f"Get the treasure! At step {step}."
        key = (x, y, tx, ty, step)
        if key in vis:
            return f"Impossible. At step {step}."
        vis[key] = True
        d = (a[x][y] + step) % 4
        if 0 <= x + dx[d] < n and 0 <= y + dy[d] < n:
            x += dx[d]
            y += dy[d]
        best = (x - tx) ** 2 + (y - ty) ** 2
        bx, by = x, y
        for k in (0, 1, 3, 2):
            nx, ny = x + dx[k], y + dy[k]
            cur = (nx - tx) ** 2 + (ny - ty) ** 2
            if cur < best:
                best, bx, by = cur, nx, ny
        x, y = bx, by
        d = (a[x][y] + step) % 4
        if 0 <= tx + dx[d] < n and 0 <= ty + dy[d] < n:
            tx += dx[d]
            ty += dy[d]
    return "Not sure."


data = sys.stdin.read().split()
p = 0
cnt = 0
while data[p] != '0':
    n = int(data[p])
    a = [["EWSN".index(c) for c in row] for row in data[p + 1:p + 1 + n]]
    p += n + 1
    cnt += 1
    print(f"Case {cnt}:")
    print(solve(n, a))
    print()
