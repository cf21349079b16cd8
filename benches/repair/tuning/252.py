import sys


class Chase:
    STEPS = ((0, 1), (0, -1), (1, 0), (-1, 0))

    def __init__(self, rows):
        self.n = len(rows)
        self.rows = rows

    def drift(self, p, t):
        d = self.STEPS[("EWSN".index(self.rows[p[0]][p[1]]) + t) % 4]
        q = [p[0] + d[0], p[1] + d[1]]
        return q if all(0 <= v < self.n for v in q) else p

    def run(self):
        me = [0, 0]
        it = [self.n - 1, self.n - 1]
        keys = set()
        for t in range(101):
            if me == it:
                return "Get the treasure! At step %d." % t
            key = "%s %s" % (me, it)
            if key in keys:
                return "Impossible. At step %d." % t
            keys.add(key)
            me = list(self.drift(me, t))
            k = 0 if abs(me[0] - it[0]) > abs(me[1] - it[1]) else 1
            me[k] += (it[k] > me[k]) - (it[k] < me[k])
            it = self.drift(it, t)


stream = iter(sys.stdin.read().split())
case = 0
while n := int(next(stream)):
    case += 1
    print("Case %d:" % case)
    print(Chase([next(stream) for _ in range(n)]).run())
    print()
