import sys

ORDER = "EWSN"
DELTA = {"E": (0, 1), "W": (0, -1), "S": (1, 0), "N": (-1, 0)}


class Walker:
    def __init__(self, r, c):
        self.r = r
        self.c = c

    def drift(self, grid, t):
        dr, dc = DELTA[ORDER[(ORDER.index(grid[self.r][self.c]) + t) % 4]]
        if 0 <= self.r + dr < len(grid) and 0 <= self.c + dc < len(grid):
            self.r += dr
            self.c += dc

    def approach(self, other):
        best = (self.r - other.r) ** 2 + (self.c - other.c) ** 2
        choice = (0, 0)
        for name in "EWNS":
            dr, dc = DELTA[name]
            d = (self.r + dr - other.r) ** 2 + (self.c + dc - other.c) ** 2
            if d < best:
                choice = (dr, dc)
        self.r += choice[0]
        self.c += choice[1]


def run(grid):
    a = Walker(0, 0)
    b = Walker(len(grid) - 1, len(grid) - 1)
    log = set()
    for t in range(101):
        if a.r == b.r and a.c == b.c:
            return f"Get the treasure! At step {t}."
        snapshot = (a.r, a.c, b.r, b.c, t % 4)
        if snapshot in log:
            return f"Impossible. At step {t}."
        log.add(snapshot)
        a.drift(grid, t)
        a.approach(b)
        b.drift(grid, t)
    return "Not sure."


words = sys.stdin.read().split()
start = 0
number = 1
while words[start] != "0":
    size = int(words[start])
    print(f"Case {number}:\n{run(words[start + 1:start + size + 1])}\n")
    start += size + 1
    number += 1
