import sys


def sign(v):
    return (v > 0) - (v < 0)


def main():
    data = sys.stdin.read().split()
    i = 0
    case = 1
    while data[i] != '0':
        n = int(data[i])
        cells = ''.join(data[i + 1:i + n + 1])
        i += n + 1
        table = []
        for t in range(4):
            row = []
            for p, ch in enumerate(cells):
                r, c = divmod(p, n)
                k = ('EWSN'.index(ch) + t) % 4
                ok = [c < n - 1, c > 0, r < n - 1, r > 0][k]
                row.append(p + [1, -1, n, -n][k] * ok)
            table.append(row)
        a, b = 0, n * n - 1
        seen = set()
        text = 'Not sure.'
        for t in range(101):
            if a == b:
                text = 'Get the treasure! At step %d.' % t
                break
            if (a, b, t & 3) in seen:
                text = 'Impossible. At step %d.' % t
                break
            seen.add((a, b, t & 3))
            a = table[t & 3][a]
            down = b // n - a // n
            right = b % n - a % n
            a += n * sign(down) if down > right else sign(right)
            b = table[t & 3][b]
        print('Case %d:\n%s\n' % (case, text))
        case += 1


main()
