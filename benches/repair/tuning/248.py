import sys
from collections import deque


def simulate(rows):
    n = len(rows)
    ways = deque([(0, 1), (0, -1), (1, 0), (-1, 0)])
    marks = [["EWSN".index(m) for m in row] for row in rows]

    def drift(cell):
        dr, dc = ways[marks[cell[0]][cell[1]]]
        r, c = cell[0] + dr, cell[1] + dc
        return (r, c) if 0 <= r < n and 0 <= c < n else cell

    saya = (0, 0)
    treasure = (n - 1, n - 1)
    history = []
    for t in range(101):
        if saya == treasure:
            return "Get the treasure! At step {}.".format(t)
        if (saya, treasure) in history[t % 4::4]:
            return "Impossible. At step {}.".format(t)
        history.append((saya, treasure))
        r, c = drift(saya)
        cells = [(r, c), (r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)]
        saya = min(cells, key=lambda p: (p[0] - treasure[0]) ** 2 + (p[1] - treasure[1]) ** 2)
        treasure = drift(treasure)
    return "Not sure."


def main():
    words = deque(sys.stdin.read().split())
    case = 0
    while words[0] != "0":
        rows = [words.popleft() for _ in range(int(words.popleft()))]
        case += 1
        sys.stdout.write("Case {}:\n{}\n\n".format(case, simulate(rows)))


main()
