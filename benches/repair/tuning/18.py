import sys


def chase(n, rows):
    vec = [(0, 1), (0, -1), (-1, 0), (1, 0)]
    idx = {'E': 0, 'W': 1, 'N': 2, 'S': 3}

    def near(p, v):
        q = (p[0] + v[0], p[1] + v[1])
        return q if min(q) >= 0 and max(q) < n else p

    def drift(p, t):
        return near(p, vec[(idx[rows[p[0]][p[1]]] + t) % 4])

    s, e = (0, 0), (n - 1, n - 1)
    memo = set()
    t = 0
    while t <= 100:
        if s == e:
            return "Get the treasure! At step {}.".format(t)
        if (s, e, t & 3) in memo:
            return "Impossible. At step {}.".format(t)
        memo.add((s, e, t & 3))
        s = drift(s, t)
        s = sorted([s] + [near(s, v) for v in vec], key=lambda q: (q[0] - e[0]) ** 2 + (q[1] - e[1]) ** 2)[0]
        e = drift(e, t)
        t += 1
    return "Not sure."


lines = [l.strip() for l in sys.stdin if l.strip()]
i, no = 0, 1
while int(lines[i]) > 0:
    n = int(lines[i])
    sys.stdout.write("Case %d:\n%s\n\n" % (no, chase(n, lines[i + 1:i + n + 1])))
    i += n + 1
    no += 1
