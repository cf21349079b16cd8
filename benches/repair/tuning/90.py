import sys


class Walker:
    def __init__(self, row, col):
        self.row = row
        self.col = col

    def place(self):
        return self.row, self.col

    def go(self, way, n):
        if way == 0 and self.col < n - 1:
            self.col += 1
        elif way == 1 and self.col > 0:
            self.col -= 1
        elif way == 2 and self.row < n - 1:
            self.row += 1
        elif way == 3 and self.row > 0:
            self.row -= 1


class Story:
    seen = set()

    def __init__(self, rows):
        self.n = len(rows)
        self.ways = [["EWSN".index(x) for x in row] for row in rows]

    def tell(self):
        saya = Walker(0, 0)
        box = Walker(self.n - 1, 0)
        for t in range(101):
            if saya.place() == box.place():
                return "Get the treasure! At step %d." % t
            key = (saya.place(), box.place(), t % 4)
            if key in self.seen:
                return "Impossible. At step %d." % t
            self.seen.add(key)
            saya.go((self.ways[saya.row][saya.col] + t) % 4, self.n)
            down, right = box.row - saya.row, box.col - saya.col
            if abs(down) > abs(right):
                saya.go(2 if down > 0 else 3, self.n)
            elif right:
                saya.go(0 if right > 0 else 1, self.n)
            box.go((self.ways[box.row][box.col] + t) % 4, self.n)
        return "Not sure."


items = sys.stdin.read().split()
i, number = 0, 1
while items[i] != "0":
    size = int(items[i])
    print("Case %d:\n%s\n" % (number, Story(items[i + 1:i + 1 + size]).tell()))
    i += size + 1
    number += 1
