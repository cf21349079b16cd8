import sys
from collections import namedtuple

Cell = namedtuple("Cell", "row col")
ARROWS = "EWSN"
OFFSETS = dict(E=(0, 1), W=(0, -1), S=(1, 0), N=(-1, 0))


def neighbour(cell, arrow, size):
    dr, dc = OFFSETS[arrow]
    moved = Cell(cell.row + dr, cell.col + dc)
    return moved if moved.row in range(size) and moved.col in range(size) else cell


def positions(maze):
    size = len(maze)
    saya, gold = Cell(0, 0), Cell(size - 1, size - 1)
    for time in range(101):
        yield time, saya, gold

        def arrow(cell):
            return ARROWS[(ARROWS.index(maze[cell.row][cell.col]) + time) % 4]

        saya = neighbour(saya, arrow(saya), size)
        options = [saya, *(neighbour(saya, way, size) for way in "EWNS")]
        options.sort(key=lambda c: (c.row - gold.row) ** 2 + (c.col - gold.col) ** 2)
        saya = options[0]
        gold = neighbour(gold, arrow(gold), size)


def verdict(maze):
    known = set()
    for time, saya, gold in positions(maze):
        if saya == gold:
            return f"Get the treasure! At step {time}."
        snapshot = saya, gold
        if snapshot in known:
            return f"Impossible. At step {time}."
        known.add(snapshot)
    return "Not sure."


stream = iter(sys.stdin.read().split())
for number, size in enumerate(iter(lambda: int(next(stream)), 0), start=1):
    print(f"Case {number}:", verdict([next(stream) for _ in range(size)]), "", sep="\n")
