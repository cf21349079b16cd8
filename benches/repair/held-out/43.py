import sys


def main():
    data = sys.stdin.buffer.read().decode().split()
    cursor = 0
    case_id = 0
    while True:
        n = int(data[cursor])
        if n == 0:
            return
        grid = data[cursor + 1:cursor + 1 + n]
        cursor += n + 1
        case_id += 1
        print("Case %d:\n%s\n" % (case_id, simulate(n, grid)))


def push(n, grid, cell, clock):
    row, col = cell
    arrow = ("EWSN".index(grid[row][col]) + clock) % 4
    if arrow < 2:
        col += 1 - 2 * arrow
    else:
        row += 5 - 2 * arrow
    return (row, col) if 0 <= row < n and 0 <= col < n else cell


def simulate(n, grid):
    hunter = (0, 0)
    target = (n - 1, n - 1)
    visited = set()
    for clock in range(101):
        if hunter == target:
            return "Get the treasure! At step %d." % clock
        if (hunter, target, clock % 4) in visited:
            return "Impossible. At step %d." % clock
        visited.add((hunter, target, clock % 4))
        row, col = push(n, grid, hunter, clock)
        if (row, col) == target:
            return "Get the treasure! At step %d." % (clock + 1)
        around = [(row, col), (row, col + 1), (row, col - 1), (row - 1, col), (row + 1, col)]
        gaps = [(r - target[0]) ** 2 + (c - target[1]) ** 2 for r, c in around]
        hunter = around[gaps.index(min(gaps))]
        target = push(n, grid, target, clock)
    return "Not sure."


main()
