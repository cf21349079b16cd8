import sys
input = sys.stdin.readline
V = {'E': (0, 1), 'W': (0, -1), 'S': (1, 0), 'N': (-1, 0)}
R = str.maketrans('EWSN', 'WSNE')


def token():
    while True:
        s = input().strip()
        if s:
            return s


def flow(g, p):
    a, b = V[g[p[0]][p[1]]]
    return min(max(p[0] + a, 0), len(g) - 1), min(max(p[1] + b, 0), len(g) - 1)


def dist(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2


def walk(p, q):
    best = p
    for c in 'EWNS':
        z = p[0] + V[c][0], p[1] + V[c][1]
        if dist(z, q) < dist(best, q):
            return z
    return best


def solve(g):
    s, e = (0, 0), (len(g) - 1, len(g) - 1)
    trail = []
    for t in range(101):
        if s == e:
            return 'Get the treasure! At step %d.' % t
        if trail and (s, e, t % 4) == trail[0]:
            return 'Impossible. At step %d.' % t
        trail.append((s, e, t % 4))
        s = walk(flow(g, s), e)
        e = flow(g, e)
        g = [r.translate(R) for r in g]
    return 'Not sure.'


c = 0
n = int(token())
while n:
    c += 1
    print('Case %d:\n%s\n' % (c, solve([token() for _ in range(n)])))
    n = int(token())
