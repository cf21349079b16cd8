def next_line():
    while True:
        line = input().strip()
        if line:
            return line


MOVES = [(0, 1), (0, -1), (1, 0), (-1, 0)]
CHOICES = [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]
case = 1
while True:
    n = int(next_line())
    if n == 0:
        break
    maze = []
    for i in range(n):
        maze.append(["EWSN".index(c) for c in next_line()])
    sx, sy, tx, ty = 0, 0, n - 1, n - 1
    states = []
    time = 0
    print("Case " + str(case) + ":")
    while True:
        if sx == tx and sy == ty:
            print("Get the treasure! At step " + str(time) + ".")
            break
        state = [sx, sy, time % 4]
        if state in states:
            print("Impossible. At step " + str(time) + ".")
            break
        if time >= 100:
            print("Not sure.")
            break
        states.append(state)
        dx, dy = MOVES[(maze[sx][sy] + time) % 4]
        if 0 <= sx + dx < n and 0 <= sy + dy < n:
            sx += dx
            sy += dy
        dists = []
        for dx, dy in CHOICES:
            dists.append(((sx + dx - tx) ^ 2) + ((sy + dy - ty) ^ 2))
        dx, dy = CHOICES[dists.index(min(dists))]
        sx += dx
        sy += dy
        dx, dy = MOVES[(maze[tx][ty] + time) % 4]
        if 0 <= tx + dx < n and 0 <= ty + dy < n:
            tx += dx
            ty += dy
        time += 1
    print()
    case += 1
