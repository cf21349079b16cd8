import math


def read():
    s = input().strip()
    while s == "":
        s = input().strip()
    return s


def auto(x, y, t):
    d = "EWSN"[("EWSN".find(mp[x][y]) + t) % 4]
    if d == "E" and y < n - 1:
        y += 1
    elif d == "W" and y > 0:
        y -= 1
    elif d == "S" and x < n - 1:
        x += 1
    elif d == "N" and x > 0:
        x -= 1
    return x, y


cnt = 0
while True:
    n = int(read())
    if n == 0:
        break
    mp = [read() for i in range(n)]
    cnt += 1
    print("Case " + str(cnt) + ":")
    x, y, tx, ty = 0, 0, n - 1, n - 1
    vis = {}
    for t in range(101):
        if x == tx and y == ty:
            print("Get the treasure! At step " + str(t) + ".")
            break
        if (x, y, tx, ty, t % 4) in vis:
            print("Impossible. At step " + str(t) + ".")
            break
        vis[(x, y, tx, ty, t % 4)] = 1
        x, y = auto(x, y, t)
        best = math.inf
        for nx, ny in [(x, y), (x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)]:
            if nx < 0 or ny < 0 or nx >= n or ny >= n:
                continue
            d = (nx - tx) ** 2 + (ny - ty)
            if d < best:
                best = d
                bx, by = nx, ny
        x, y = bx, by
        tx, ty = auto(tx, ty, t)
    else:
        print("Not sure.")
    print()
