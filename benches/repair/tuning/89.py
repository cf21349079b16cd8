import sys

def heading(letter, t):
    return "EWSN"[("EWSN".index(letter) + t) % 4]

def shifted(cell, letter, n):
    row, col = cell
    row += {"S": 1, "N": -1}.get(letter, 0)
    col += {"E": 1, "W": -1}.get(letter, 0)
    if row < 0 or col < 0 or row == n or col == n:
        return cell
    return (row, col)

def fairy(grid):
    n = len(grid)
    her = (0, 0)
    gem = (n - 1, n - 1)
    before = {}
    for t in range(0, 101):
        if her == gem:
            return "Get the treasure! At step {}.".format(t)
        if before.get((her, gem, t % 4)):
            return "Impossible. At step {}.".format(t)
        before[(her, gem, t % 4)] = True
        her = shifted(her, heading(grid[her[0]][her[1]], t), n)
        near = [shifted(her, letter, n) for letter in "?EWNS"]
        far = [(r - gem[0]) ** 2 + (c - gem[1]) ** 2 for r, c in near]
        her = near[far.index(min(far))]
        gem = shifted(gem, heading(grid[gem[0]][gem[1]], t), n)
        return "Not sure."

lines = sys.stdin.read().split()
count = 0
while lines and lines[0] != "0":
    n = int(lines[0])
    count += 1
    print("Case {}:".format(count))
    print(fairy(lines[1:n + 1]))
    print("")
    del lines[:n + 1]
