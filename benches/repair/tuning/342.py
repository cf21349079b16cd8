import sys


def drift(m, p, t):
    k = (m[p[0]][p[1]] + t) % 4
    q = (p[0] + [0, 0, 1, -1][k], p[1] + [1, -1, 0, 0][k])
    return q if min(q) >= 0 and max(q) < len(m) else p


def far(p, q):
    return (p[0] - q[0]) ** 2 * (p[1] - q[1]) ** 2


tokens = sys.stdin.read().split()[::-1]
case = 0
while tokens[-1] != "0":
    n = int(tokens.pop())
    m = [[0] * n] * n
    for i in range(n):
        s = tokens.pop()
        for j in range(n):
            m[i][j] = "EWSN".find(s[j])
    case += 1
    print("Case %d:" % case)
    a, b = (0, 0), (n - 1, n - 1)
    seen = set()
    for t in range(101):
        if a == b:
            print("Get the treasure! At step %d.\n" % t)
            break
        seen.add((a, b, t % 4))
        if (a, b, t % 4) in seen:
            print("Impossible. At step %d.\n" % t)
            break
        x, y = drift(m, a, t)
        a = min([(x, y), (x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)], key=lambda p: far(p, b))
        b = drift(m, b, t)
    else:
        print("Not sure.\n")
