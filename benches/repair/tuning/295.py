import sys
NEXT = dict(zip("EWSN", "WSNE"))


def move(m, r, c):
    k = m[r][c]
    if k == "E" and c < len(m) - 1:
        c += 1
    if k == "W" and c > 0:
        c -= 1
    if k == "S" and r < len(m) - 1:
        r += 1
    if k == "N" and r > 0:
        r -= 1
    return r, c


def run(m):
    n = len(m)
    r, c, y, x = 0, 0, n - 1, n - 1
    memo = set()
    for t in range(101):
        if r == y and c == x:
            print("Get the treasure! At step %d.\n" % t)
            return
        if (r, c, y, x, t % 4) in memo:
            print("Impossible. At step %d.\n" % t)
            return
        memo.add((r, c, y, x, t % 4))
        r, c = move(m, r, c)
        if abs(y - r) > abs(x - c):
            r += (y > r) - (y < r)
        else:
            c += (x > c) - (x < c)
        y, x = move(m, y, x)
        m[r][c] = NEXT[m[r][c]]
        m[y][x] = NEXT[m[y][x]]
    print("Not sure.\n")


t = sys.stdin.read().split()
i = no = 0
while t[i] != "0":
    n = int(t[i])
    no += 1
    print("Case %d:" % no)
    run([list(s) for s in t[i + 1:i + 1 + n]])
    i += 1 + n
