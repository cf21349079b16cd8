import sys


class Walker:
    def __init__(self, row, col):
        self.row = row
        self.col = col

    def where(self):
        return self.row, self.col

    def drift(self, maze, time):
        k = ("EWSN".index(maze[self.row][self.col]) + time) % 4
        row = self.row + (0, 0, 1, -1)[k]
        col = self.col + (1, -1, 0, 0)[k]
        if 0 <= row < len(maze) and 0 <= col < len(maze):
            self.row, self.col = row, col

    def distance(self, row, col):
        return abs(self.row - row) + abs(self.col - col)

    def follow(self, other):
        best = self.where()
        for dr, dc in ((0, 1), (0, -1), (-1, 0), (1, 0)):
            if other.distance(self.row + dr, self.col + dc) < other.distance(*best):
                best = (self.row + dr, self.col + dc)
        self.row, self.col = best


lines = [line.strip() for line in sys.stdin if line.strip()]
index = 0
case = 0
while int(lines[index]) != 0:
    n = int(lines[index])
    maze = lines[index + 1:index + n + 1]
    index += n + 1
    case += 1
    saya = Walker(0, 0)
    treasure = Walker(n - 1, n - 1)
    history = []
    answer = "Not sure."
    for time in range(101):
        if saya.where() == treasure.where():
            answer = "Get the treasure! At step %d." % time
        state = (saya.where(), treasure.where(), time % 4)
        if state in history:
            answer = "Impossible. At step %d." % time
            break
        history.append(state)
        saya.drift(maze, time)
        saya.follow(treasure)
        treasure.drift(maze, time)
    print("Case %d:" % case)
    print(answer + "\n")
