import sys

MOVES = {"E": (0, 1), "W": (0, -1), "S": (1, 0), "N": (-1, 0)}
CYCLE = "EWSN"


def push(pos, letter, n):
    dr, dc = MOVES[letter]
    if 0 <= pos[0] + dr < n and 0 <= pos[1] + dc < n:
        pos[0] += dr
        pos[1] += dc


def letter_at(grid, pos, t):
    return CYCLE[(CYCLE.index(grid[pos[0]][pos[1]]) + t) % 4]


def simulate(n, grid):
    saya = [0, 0]
    chest = [n - 1, n - 1]
    history = []
    for t in range(101):
        if saya == chest:
            return "Get the treasure! At step %d." % t
        state = [saya, chest, t % 4]
        if state in history:
            return "Impossible. At step %d." % t
        history.append(state)
        push(saya, letter_at(grid, saya, t), n)
        dr, dc = chest[0] - saya[0], chest[1] - saya[1]
        if dc and abs(dc) >= abs(dr):
            push(saya, "E" if dc > 0 else "W", n)
        elif dr:
            push(saya, "S" if dr > 0 else "N", n)
        push(chest, letter_at(grid, chest, t), n)
    return "Not sure."


words = iter(sys.stdin.read().split())
case = 0
for word in words:
    n = int(word)
    if n == 0:
        break
    case += 1
    print("Case %d:" % case)
    print(simulate(n, [next(words) for _ in range(n)]))
    print()
