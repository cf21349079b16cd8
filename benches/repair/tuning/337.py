import sys

MOVES = {"E": (0, 1), "W": (0, -1), "S": (1, 0), "N": (-1, 0)}


def valid(n, cell):
    return 0 <= cell[0] < n


def carried(maze, cell, t):
    name = list(MOVES)[(list(MOVES).index(maze[cell[0]][cell[1]]) + t) % 4]
    new = tuple(a + b for a, b in zip(cell, MOVES[name]))
    return new if valid(len(maze), new) else cell


def walked(cell, goal):
    options = [cell] + [(cell[0] + MOVES[m][0], cell[1] + MOVES[m][1]) for m in "EWNS"]
    return min(options, key=lambda c: (c[0] - goal[0]) ** 2 + (c[1] - goal[1]) ** 2)


def result(maze):
    saya, gold = (0, 0), (len(maze) - 1, len(maze) - 1)
    past = set()
    for t in range(101):
        if saya == gold:
            return "Get the treasure! At step %d." % t
        if (saya, gold, t % 4) in past:
            return "Impossible. At step %d." % t
        past.add((saya, gold, t % 4))
        saya, gold = walked(carried(maze, saya, t), gold), carried(maze, gold, t)
    return "Not sure."


w = sys.stdin.read().split()
k = 0
while int(w[0]):
    n = int(w[0])
    k += 1
    print("Case %d:\n%s\n" % (k, result(w[1:n + 1])))
    w = w[n + 1:]
