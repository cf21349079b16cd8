# -*- coding: utf-8 -*-
# 模拟题，按题意一步一步走
import sys

FANGXIANG = {'E': (0, 1), 'W': (0, -1), 'S': (1, 0), 'N': (-1, 0)}
SHUNXU = 'EWSN'
seen = set()


def debug(grid):
    for row in grid:
        print(row, file=sys.stderr)


def hefa(p, n):
    return 0 <= p[0] < n and 0 <= p[1] < n


def piaoyi(grid, p, t):
    k = SHUNXU.index(grid[p[0]][p[1]])
    dx, dy = FANGXIANG[SHUNXU[(k + t) % 4]]
    q = (p[0] + dx, p[1] + dy)
    return q if hefa(q, len(grid)) else p


def zoulu(p, mubiao, n):
    houxuan = []
    for dx, dy in [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]:
        q = (p[0] + dx, p[1] + dy)
        if hefa(q, n):
            d = (q[0] - mubiao[0]) ** 2 + (q[1] - mubiao[1]) ** 2
            houxuan.append((d, q))
    houxuan.sort()
    return houxuan[0][1]


def solve(grid):
    n = len(grid)
    saya = (0, 0)
    bao = (n - 1, n - 1)
    for t in range(101):
        if saya == bao:
            return 'Get the treasure! At step %d.' % t
        zt = (saya, bao, t % 4)
        if zt in seen:
            return 'Impossible. At step %d.' % t
        seen.add(zt)
        saya = zoulu(piaoyi(grid, saya, t), bao, n)
        bao = piaoyi(grid, bao, t)
    return 'Not sure.'


def main():
    data = sys.stdin.read().split()
    pos = 0
    case = 0
    while pos < len(data):
        n = int(data[pos])
        if n == 0:
            break
        grid = data[pos + 1:pos + 1 + n]
        pos += n + 1
        case += 1
        print('Case %d:' % case)
        print(solve(grid))
        print()


if __name__ == '__main__':
    main()
