import sys


class Game:
    def __init__(self, rows):
        self.rows = rows
        self.n = len(rows)
        self.t = 0
        self.saya = [0, 0]
        self.box = [self.n - 1, self.n - 1]

    def drift(self, p):
        k = ("EWSN".index(self.rows[p[0]][p[1]]) + self.t) % 4
        i = int(k < 2)
        p[i] = max(0, min(self.n - 1, p[i] + (-1) ** k))

    def tick(self):
        self.drift(self.saya)
        i = int(abs(self.saya[0] - self.box[0]) <= abs(self.saya[1] - self.box[1]))
        self.saya[i] += (self.box[i] > self.saya[i]) - (self.box[i] < self.saya[i])
        self.t += 1
        self.drift(self.box)

    def play(self):
        seen = set()
        while self.t <= 100:
            if self.saya == self.box:
                return f"Get the treasure! At step {self.t}."
            state = (*self.saya, *self.box, self.t % 4)
            if state in seen:
                return f"Impossible. At step {self.t}."
            seen.add(state)
            self.tick()
        return "Not sure."


words = sys.stdin.read().split()
number = 0
while (n := int(words.pop(0))):
    number += 1
    print(f"Case {number}:\n{Game([words.pop(0) for _ in range(n)]).play()}\n")
