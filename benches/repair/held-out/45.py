import sys

LIMIT = 101
VEC = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def inside(n, r, c):
    return 0 <= r < n and 0 <= c < n


def carried(n, arrows, pos, step):
    dr, dc = VEC[(arrows[pos[0]][pos[1]] + step) % 4]
    if inside(n, pos[0] + dr, pos[1] + dc):
        return (pos[0] + dr, pos[1] + dc)
    return pos


def walked(n, pos, aim):
    result, smallest = None, 10 ** 9
    for dr, dc in [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]:
        r, c = pos[0] + dr, pos[1] + dc
        value = pow(r - aim[0], 2) + pow(c - aim[1], 2)
        if inside(n, r, c) and value < smallest:
            result, smallest = (r, c), value
    return result


tokens = sys.stdin.read().split()
case = 0
while tokens[0] != "0":
    n = int(tokens[0])
    arrows = [["EWSN".index(ch) for ch in row] for row in tokens[1:n + 1]]
    del tokens[:n + 1]
    case += 1
    print("Case", str(case) + ":")
    saya, treasure = (0, 0), (n - 1, n - 1)
    states = set()
    message = "Not sure."
    for step in range(LIMIT + 1):
        if saya == treasure:
            message = "Get the treasure! At step " + str(step) + "."
            break
        if (saya, treasure, step % 4) in states:
            message = "Impossible. At step " + str(step) + "."
            break
        states.add((saya, treasure, step % 4))
        saya = carried(n, arrows, saya, step)
        treasure = carried(n, arrows, treasure, step)
        saya = walked(n, saya, treasure)
    print(message)
    print()
