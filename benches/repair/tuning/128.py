import sys

table = str.maketrans("EWSN", "WSNE")


def rotate(grid):
    return [row.translate(table) for row in grid]


def forward(x, y, ch, n):
    if ch == "E":
        return x, min(y + 1, n - 1)
    if ch == "W":
        return x, max(y - 1, 0)
    if ch == "S":
        return min(x + 1, n - 1), y
    return max(x - 1, 0), y


tokens = sys.stdin.read().split()
tokens.reverse()
count = 0
while True:
    n = int(tokens.pop())
    if n == 0:
        break
    grid = [tokens.pop() for i in range(n)]
    count += 1
    sx = sy = 0
    gx = gy = n - 1
    memory = {}
    step = 0
    result = None
    while result is None:
        key = (sx, sy, gx, gy, step % 4)
        if step > 100:
            result = "Not sure."
        elif sx == gx and sy == gy:
            result = "Get the treasure! At step %d." % step
        elif key in memory:
            result = "Impossible. At step %d." % step
        else:
            memory[key] = step
            sx, sy = forward(sx, sy, grid[sx][sy], n)
            if abs(sy - gy) >= abs(sx - gx):
                sy += (gy > sy) - (gy < sy)
            else:
                sx += 1 if gx > sx else -1
            gx, gy = forward(gx, gy, grid[gx][gy], n)
            rotate(grid)
            step += 1
    print("Case %d:" % count)
    print(result)
    print()
