import sys

DR = {"E": 0, "W": 0, "S": 1, "N": -1}
DC = {"E": 1, "W": -1, "S": 0, "N": 0}
NEXT = {"E": "W", "W": "S", "S": "N", "N": "E"}


def clamp(v, n):
    return max(0, min(n - 1, v))


def run(n, maze):
    r = c = 0
    tr = tc = n - 1
    visited = set()
    for step in range(101):
        if (r, c) == (tr, tc):
            return f"Get the treasure! At step {step}."
        if (r, c, tr, tc, step % 4) in visited:
            return f"Impossible. At step {step}."
        visited.add((r, c, tr, tc, step % 4))
        m = maze[step % 4]
        r, c = clamp(r + DR[m[r][c]], n), clamp(c + DC[m[r][c]], n)
        _, _, r, c = min(
            ((r + a - tr) ** 2 + (c + b - tc) ** 2, i, r + a, c + b)
            for i, (a, b) in enumerate([(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)])
        )
        tr = clamp(tr + DR[m[tr][tc]], n)
        tc = clamp(tc + DC[m[tr][tc]], n)
    return "Not sure."


data = sys.stdin.read().split()
p = 0
k = 0
while data[p] != "0":
    n = int(data[p])
    maze = [data[p + 1:p + 1 + n]]
    for i in range(3):
        maze.append([[NEXT[ch] for ch in row] for row in maze[i]])
    p += n + 1
    k += 1
    print(f"Case {k}:")
    print(run(n, maze))
    print()
