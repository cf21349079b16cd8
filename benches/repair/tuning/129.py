import sys
input = sys.stdin.readline


def word():
    s = input().strip()
    return s if s else word()


dirs = {0: (0, 1), 1: (0, -1), 2: (1, 0), 3: (-1, 0)}
T = 0
n = int(word())
while n > 0:
    T += 1
    g = [['EWSN'.index(c) for c in word()] for _ in range(n)]
    a, b, c, d = 0, 0, n - 1, n - 1
    s = set()
    msg = 'Not sure.'
    for t in range(0, 101):
        if a == c and b == d:
            msg = 'Get the treasure! At step ' + str(t) + '.'
            break
        size = len(s)
        s.add((a, b, c, d, t % 4))
        if len(s) == size:
            msg = 'Impossible. At step ' + str(t) + '.'
            break
        u, v = dirs[(g[a][b] + t) % 4]
        if a + u in range(n) and b + v in range(n):
            a, b = a + u, b + v
        cand = []
        for u, v in [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]:
            cand.append(((a + u - c) ** 2 + (b + v - d) ** 2, a + u, b + v))
        cand.sort()
        _, a, b = cand[0]
        u, v = dirs[(g[c][d] + t) % 4]
        if c + u in range(n) and d + v in range(n):
            c, d = c + u, d + v
    print('Case ' + str(T) + ':')
    print(msg + '\n')
    n = int(word())
