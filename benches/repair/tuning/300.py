import sys

D = {0: (0, 1), 1: (0, -1), 2: (1, 0), 3: (-1, 0)}
maze = []


def after(p, t):
    d = D[(maze[p[0]][p[1]] + t) % 4]
    q = (p[0] + d[0], p[1] + d[1])
    return p if -1 in q or n in q else q


words = iter(sys.stdin.read().split())
count = 0
while True:
    n = int(next(words))
    if n == 0:
        break
    for _ in range(n):
        maze.append(["EWSN".index(c) for c in next(words)])
    count += 1
    print(f"Case {count}:")
    s, g = (0, 0), (n - 1, n - 1)
    seen = set()
    t = 0
    while t <= 100 and s != g and (s, g, t % 4) not in seen:
        seen.add((s, g, t % 4))
        r, c = after(s, t)
        if abs(g[0] - r) > abs(g[1] - c):
            r += 1 if g[0] > r else -1
        elif g[1] != c:
            c += 1 if g[1] > c else -1
        s, g = (r, c), after(g, t)
        t += 1
    if t > 100:
        print("Not sure.")
    elif s == g:
        print(f"Get the treasure! At step {t}.")
    else:
        print(f"Impossible. At step {t}.")
    print()
