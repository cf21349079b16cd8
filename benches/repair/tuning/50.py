import sys
tok = sys.stdin.read().split()[::-1]
D = [1j, -1j, 1, -1]
out = []
while True:
    n = int(tok.pop())
    if not n:
        break
    g = {}
    for i in range(n):
        for j, ch in enumerate(tok.pop()):
            g[complex(i, j)] = 'EWSN'.index(ch)
    a, b = 0j, complex(n - 1, n - 1)
    S = set()
    res = 'Not sure.'
    for t in range(101):
        if a == b:
            res = 'Get the treasure! At step %d.' % t
            break
        if (a, b, t & 3) in S:
            res = 'Impossible. At step %d.' % t
            break
        S.add((a, b, t & 3))
        z = a + D[g[a] + t % 4]
        if z in g:
            a = z
        a = min((a + d for d in (0, 1j, -1j, -1, 1)), key=lambda w: (w - b).real ** 2 + (w - b).imag ** 2)
        z = b + D[(g[b] + t) % 4]
        if z in g:
            b = z
    out.append('Case %d:\n%s\n' % (len(out) + 1, res))
print('\n'.join(out))
