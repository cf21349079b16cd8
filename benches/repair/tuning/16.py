import sys
import math


class Walker:
    def __init__(self, r, c):
        self.r = r
        self.c = c

    def go(self, d, n):
        if d == 'E' and self.c < n - 1:
            self.c += 1
        elif d == 'W' and self.c > 0:
            self.c -= 1
        elif d == 'S' and self.r < n - 1:
            self.r += 1
        elif d == 'N' and self.r > 0:
            self.r -= 1


def main():
    tokens = iter(sys.stdin.read().split())
    after = {'E': 'W', 'W': 'S', 'S': 'N', 'N': 'E'}
    number = 1
    for token in tokens:
        n = int(token)
        if not n:
            break
        maze = [next(tokens) for _ in range(n)]
        a, b = Walker(0, 0), Walker(n - 1, n - 1)
        now = {m: m for m in after}
        states = []
        t = 0
        while True:
            state = str(a.r) + str(a.c) + str(b.r) + str(b.c) + str(t % 4)
            if a.r == b.r and a.c == b.c:
                result = 'Get the treasure! At step ' + str(t) + '.'
                break
            if state in states:
                result = 'Impossible. At step ' + str(t) + '.'
                break
            if t == 100:
                result = 'Not sure.'
                break
            states.append(state)
            a.go(now[maze[a.r][a.c]], n)
            best = a
            for d in 'EWNS':
                w = Walker(a.r, a.c)
                w.go(d, n)
                if math.hypot(w.r - b.r, w.c - b.c) < math.hypot(best.r - b.r, best.c - b.c):
                    best = w
            a = best
            b.go(now[maze[b.r][b.c]], n)
            now = {m: after[now[m]] for m in now}
            t += 1
        print('Case {}:\n{}\n'.format(number, result))
        number += 1


if __name__ == '__main__':
    main()
