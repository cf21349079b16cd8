import sys


class Walker:
    def __init__(self, row, col):
        self.row = row
        self.col = col

    def where(self):
        return self.row, self.col

    def float_on(self, maze, time):
        k = ("EWSN".index(maze[self.row][self.col]) - time) % 4
        row = self.row + (0, 0, 1, -1)[k]
        col = self.col + (1, -1, 0, 0)[k]
        if 0 <= row < len(maze) and 0 <= col < len(maze):
            self.row, self.col = row, col

    def approach(self, other):
        def distance(cell):
            return abs(cell[0] - other.row) + abs(cell[1] - other.col)

        r, c = self.where()
        self.row, self.col = min([(r, c), (r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)], key=distance)


def solve(maze):
    saya = Walker(0, 0)
    treasure = Walker(len(maze) - 1, len(maze) - 1)
    log = set()
    for time in range(101):
        if saya.where() == treasure.where():
            return "Get the treasure! At step %d." % time
        entry = saya.where() + treasure.where() + (time % 4,)
        if entry in log:
            return "Impossible. At step %d." % time
        log.add(entry)
        saya.float_on(maze, time)
        saya.approach(treasure)
        treasure.float_on(maze, time)
    return "Not sure."


items = sys.stdin.read().split()[::-1]
case = 1
while items[-1] != "0":
    n = int(items.pop())
    maze = [items.pop() for _ in range(n)]
    print("Case %d:" % case)
    print(solve(maze) + "\n")
