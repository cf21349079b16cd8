import sys

data = iter(sys.stdin.read().split())
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
number = 0
clock = 0
for word in data:
    n = int(word)
    if n == 0:
        break
    number += 1
    board = [["EWSN".index(ch) for ch in next(data)] for _ in range(n)]
    x = y = 0
    a = b = n - 1
    visited = set()
    print(f"Case {number}:")
    while clock <= 100:
        if x == a and y == b:
            print(f"Get the treasure! At step {clock}.")
            break
        if (x, y, a, b, clock % 4) in visited:
            print(f"Impossible. At step {clock}.")
            break
        visited.add((x, y, a, b, clock % 4))
        k = (board[x][y] + clock) % 4
        x = min(max(x + dx[k], 0), n - 1)
        y = min(max(y + dy[k], 0), n - 1)
        if abs(a - x) > abs(b - y):
            x += 1 if a > x else -1
        elif b != y:
            y += 1 if b > y else -1
        k = (board[a][b] + clock) % 4
        a = min(max(a + dx[k], 0), n - 1)
        b = min(max(b + dy[k], 0), n - 1)
        clock += 1
    else:
        print("Not sure.")
    print()
