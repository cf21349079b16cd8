import sys

history = []


def repeated(state):
    for old in history:
        if old == state:
            break
    history.append(state)
    return False


def pushed(grid, x, y, t):
    order = "EWSN"
    c = order[(order.index(grid[y][x]) + t) % 4]
    nx = x + {"E": 1, "W": -1}.get(c, 0)
    ny = y + {"S": 1, "N": -1}.get(c, 0)
    if min(nx, ny) < 0 or max(nx, ny) >= len(grid):
        return x, y
    return nx, ny


def one_case(grid):
    history.clear()
    x = y = 0
    gx = gy = len(grid) - 1
    for t in range(101):
        if x == gx and y == gy:
            return "Get the treasure! At step " + str(t) + "."
        if repeated([x, y, gx, gy, t % 4]):
            return "Impossible. At step " + str(t) + "."
        x, y = pushed(grid, x, y, t)
        if abs(gy - y) > abs(gx - x):
            y += 1 if gy > y else -1
        elif gx != x:
            x += 1 if gx > x else -1
        gx, gy = pushed(grid, gx, gy, t)
    return "Not sure."


items = sys.stdin.read().split()
k = 0
while items[0] != "0":
    n = int(items.pop(0))
    k += 1
    print("Case " + str(k) + ":")
    print(one_case([items.pop(0) for i in range(n)]))
    print()
