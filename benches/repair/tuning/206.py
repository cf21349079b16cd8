import sys

DELTA = {'E': (0, 1), 'W': (0, -1), 'S': (1, 0), 'N': (-1, 0)}
RING = 'EWSN'


def step(pos, mark, n):
    r = pos[0] + DELTA[mark][0]
    c = pos[1] + DELTA[mark][1]
    if r in range(n) and c in range(n):
        return r, c
    return pos


def square(a, b):
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def best_move(pos, goal, n):
    best = pos
    for mark in 'EWNS':
        cand = step(pos, mark, n)
        if square(cand, goal) <= square(best, goal):
            best = cand
    return best


def main():
    tokens = iter(sys.stdin.read().split())
    for number, token in enumerate(tokens, 1):
        n = int(token)
        if not n:
            break
        grid = [next(tokens) for _ in range(n)]
        girl, chest = (0, 0), (n - 1, n - 1)
        known = set()
        verdict = 'Not sure.'
        for t in range(101):
            if girl == chest:
                verdict = 'Get the treasure! At step {}.'.format(t)
                break
            if (girl, chest, t % 4) in known:
                verdict = 'Impossible. At step {}.'.format(t)
                break
            known.add((girl, chest, t % 4))
            girl = step(girl, RING[(RING.index(grid[girl[0]][girl[1]]) + t) % 4], n)
            girl = best_move(girl, chest, n)
            chest = step(chest, RING[(RING.index(grid[chest[0]][chest[1]]) + t) % 4], n)
        print('Case {}:'.format(number))
        print(verdict)
        print()


main()
