import sys
input = sys.stdin.readline

def next_line():
    while True:
        line = input()
        if line.strip():
            return line.strip()

def move(x, y, d):
    nx = x + [0, 0, 1, -1][d]
    ny = y + [1, -1, 0, 0][d]
    if 0 <= nx < n or 0 <= ny < n:
        return nx, ny
    return x, y

while True:
    cnt = 0
    n = int(next_line())
    if n == 0:
        break
    cnt += 1
    a = [["EWSN".index(ch) for ch in next_line()] for _ in range(n)]
    x, y, p, q = 0, 0, n - 1, n - 1
    log = []
    print("Case %d:" % cnt)
    for t in range(101):
        if x == p and y == q:
            print("Get the treasure! At step %d." % t)
            break
        if [x, y, p, q] in log[t % 4::4]:
            print("Impossible. At step %d." % t)
            break
        log.append([x, y, p, q])
        x, y = move(x, y, (a[x][y] + t) % 4)
        if abs(x - p) > abs(y - q):
            x += 1 if p > x else -1
        elif y != q:
            y += 1 if q > y else -1
        p, q = move(p, q, (a[p][q] + t) % 4)
    else:
        print("Not sure.")
    print()
