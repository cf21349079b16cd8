import sys


class Game:
    DIRS = [(0, 1), (0, -1), (1, 0), (-1, 0)]

    def __init__(self, rows):
        self.n = len(rows)
        self.rows = rows
        self.saya = (0, 0)
        self.treasure = (self.n - 1, self.n - 1)
        self.time = 0

    def moved(self, pos, d):
        r, c = pos[0] + self.DIRS[d][0], pos[1] + self.DIRS[d][1]
        return (r, c) if r in range(self.n) and c in range(self.n) else pos

    def drifted(self, pos):
        return self.moved(pos, ("EWSN".index(self.rows[pos[0]][pos[1]]) + self.time) % 4)

    def gap(self, pos):
        return (pos[0] - self.treasure[0]) ** 2 + (pos[1] - self.treasure[1]) ** 2

    def tick(self):
        start = self.drifted(self.saya)
        self.saya = start
        for d in (0, 1, 3, 2):
            if self.gap(self.moved(start, d)) < self.gap(self.saya):
                self.saya = self.moved(start, d)
            self.treasure = self.drifted(self.treasure)
        self.time += 1

    def play(self):
        seen = set()
        while self.saya != self.treasure:
            key = (self.saya, self.treasure, self.time % 4)
            if key in seen:
                return "Impossible. At step {}.".format(self.time)
            if self.time == 100:
                return "Not sure."
            seen.add(key)
            self.tick()
        return "Get the treasure! At step {}.".format(self.time)


lines = [line.strip() for line in sys.stdin if line.strip()]
i = 0
number = 0
while int(lines[i]) > 0:
    n = int(lines[i])
    number += 1
    print("Case {}:".format(number))
    print(Game(lines[i + 1:i + n + 1]).play())
    print()
    i += n + 1
