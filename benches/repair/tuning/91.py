import sys
s = sys.stdin.read().split()
V = [(0, 1), (0, -1), (1, 0), (-1, 0)]
c = 0
i = 0
while int(s[i]):
    n = int(s[i])
    g = s[i + 1:i + n + 1]
    i += n + 1
    c += 1
    def f(x, y, t):
        u, v = V[('EWSN'.find(g[x][y]) + t) & 3]
        if -1 < x + u < n and -1 < y + v < n:
            x += u
            y += v
        return x, y
    x = y = 0
    a = b = n - 1
    m = {}
    r = 'Not sure.'
    for t in range(101):
        if x == a and y == b:
            r = 'Get the treasure! At step %s.' % t
            break
        if m.get((x, y, a, b, t & 3)):
            r = 'Impossible. At step %s.' % t
            break
        m[x, y, a, b, t & 3] = t & 3
        x, y = f(x, y, t)
        if abs(b - y) >= abs(a - x):
            y += (b > y) - (b < y)
        else:
            x += (a > x) - (a < x)
        a, b = f(a, b, t)
    print('Case %s:' % c)
    print(r + '\n')
