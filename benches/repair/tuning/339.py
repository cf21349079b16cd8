import sys


class Cell:
    def __init__(self, row, col):
        self.row = row
        self.col = col

    def slide(self, rows, time):
        k = ("EWSN".index(rows[self.row][self.col]) + time) % 4
        row = self.row + (0, 0, 1, -1)[k]
        col = self.col + (1, -1, 0, 0)[k]
        if 0 <= row < len(rows) and 0 <= col < len(rows):
            self.row, self.col = row, col


def chase(rows):
    saya = Cell(0, 0)
    box = Cell(len(rows) - 1, len(rows) - 1)
    seen = set()
    for time in range(101):
        if saya == box:
            return f"Get the treasure! At step {time}."
        key = (saya.row, saya.col, box.row, box.col, time % 4)
        if key in seen:
            return f"Impossible. At step {time}."
        seen.add(key)
        saya.slide(rows, time)
        if abs(box.row - saya.row) > abs(box.col - saya.col):
            saya.row += 1 if box.row > saya.row else -1
        elif box.col != saya.col:
            saya.col += 1 if box.col > saya.col else -1
        box.slide(rows, time)
    return "Not sure."


data = sys.stdin.read().split()
case = 0
while data[0] != "0":
    size = int(data[0])
    case += 1
    print(f"Case {case}:\n{chase(data[1:size + 1])}\n")
    data = data[size + 1:]
