import sys


def main():
    inp = sys.stdin.read().split()
    p = 0
    case = 0
    vec = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    while inp[p] != '0':
        n = int(inp[p])
        g = inp[p + 1:p + 1 + n]
        p += n + 1
        case += 1

        def flow(cell, t):
            a, b = vec[('EWSN'.index(g[cell[0]][cell[1]]) + t) % 4]
            a += cell[0]
            b += cell[1]
            return (a, b) if 0 <= a < n and 0 <= b < n else cell

        s, e = (0, 0), (n - 1, n - 1)
        vis = set()
        ans = 'Not sure.'
        for t in range(101):
            if s == e:
                ans = 'Get the treasure! At step %d.' % t
                break
            if t % 4 == 0 and (s, e, t % 4) in vis:
                ans = 'Impossible. At step %d.' % t
                break
            vis.add((s, e, t % 4))
            r, c = flow(s, t)
            s = sorted([(r, c), (r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)],
                       key=lambda q: (q[0] - e[0]) ** 2 + (q[1] - e[1]) ** 2)[0]
            e = flow(e, t)
        print('Case %d:' % case)
        print(ans)
        print()


main()
