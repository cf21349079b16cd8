DIRS = {'E': (0, 1), 'W': (0, -1), 'N': (-1, 0), 'S': (1, 0)}
CYCLE = 'EWSN'


def move(pos, d, n):
    x, y = pos[0] + DIRS[d][0], pos[1] + DIRS[d][1]
    if 0 <= x < n and 0 <= y < n:
        return (x, y)
    return pos


def arrow(grid, pos, t):
    return CYCLE[(CYCLE.index(grid[pos[0]][pos[1]]) + t) % 4]


case = 0
while True:
    n = int(input())
    if n == 0:
        break
    grid = [input() for _ in range(n)]
    case += 1
    print("Case %d:" % case)
    saya, gold = (0, 0), (n - 1, n - 1)
    history = set()
    for t in range(101):
        if saya == gold:
            print("Get the treasure! At step %d." % t)
            break
        if (saya, gold, t % 4) in history:
            print("Impossible. At step %d." % t)
            break
        history.add((saya, gold, t % 4))
        saya = move(saya, arrow(grid, saya, t), n)
        options = [saya] + [move(saya, d, n) for d in 'EWNS']
        saya = min(options, key=lambda p: (p[0] - gold[0]) ** 2 + (p[1] - gold[1]) ** 2)
        gold = move(gold, arrow(grid, gold, t), n)
    else:
        print("Not sure.")
    print()
