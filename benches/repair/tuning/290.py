import sys
from dataclasses import dataclass

DELTA = [(0, 1), (0, -1), (1, 0), (-1, 0)]


@dataclass(frozen=True)
class State:
    saya: tuple
    chest: tuple


def blown(grid, cell, t):
    dr, dc = DELTA[("EWSN".find(grid[cell[0]][cell[1]]) + t) % 4]
    r, c = cell[0] + dr, cell[1] + dc
    return (r, c) if r in range(len(grid)) and c in range(len(grid)) else cell


def answer(grid):
    saya, chest = (0, 0), (len(grid) - 1,) * 2
    seen = set()
    for t in range(101):
        if saya == chest:
            return f"Get the treasure! At step {t}."
        state = State(saya, chest)
        if state in seen:
            return f"Impossible. At step {t}."
        seen.add(state)
        r, c = blown(grid, saya, t)
        options = [(r, c), (r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)]
        saya = min(options, key=lambda p: (p[0] - chest[0]) ** 2 + (p[1] - chest[1]) ** 2)
        chest = blown(grid, chest, t)
    return "Not sure."


data = sys.stdin.read().split()
at = number = 0
while data[at] != "0":
    n = int(data[at])
    number += 1
    print(f"Case {number}:\n{answer(data[at + 1:at + n + 1])}\n")
    at += n + 1
