import sys


class Figure:
    def __init__(self, r, c):
        self.r = r
        self.c = c

    def pos(self):
        return self.r, self.c

    def drift(self, maze, time):
        n = len(maze)
        mark = "EWSN"[("EWSN".index(maze[self.r][self.c]) + time) % 4]
        if mark == "E":
            self.c = n - 1
        elif mark == "W":
            self.c = 0
        elif mark == "S":
            self.r = n - 1
        else:
            self.r = 0

    def approach(self, other):
        if abs(self.r - other.r) > abs(self.c - other.c):
            self.r += 1 if other.r > self.r else -1
        elif self.c != other.c:
            self.c += 1 if other.c > self.c else -1


def chase(maze):
    saya = Figure(0, 0)
    treasure = Figure(len(maze) - 1, len(maze) - 1)
    visited = set()
    time = 0
    while time <= 100:
        if saya.pos() == treasure.pos():
            return "Get the treasure! At step {}.".format(time)
        key = saya.pos() + treasure.pos() + (time % 4,)
        if key in visited:
            return "Impossible. At step {}.".format(time)
        visited.add(key)
        saya.drift(maze, time)
        saya.approach(treasure)
        treasure.drift(maze, time)
        time += 1
    return "Not sure."


lines = sys.stdin.read().split()
index = 0
while lines[0] != "0":
    size = int(lines[0])
    index += 1
    print("Case {}:".format(index))
    print(chase(lines[1:size + 1]))
    print()
    del lines[:size + 1]
