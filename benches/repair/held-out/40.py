import sys
inp = sys.stdin.read().split()
p = 0
case = 0
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
num = {'E': 0, 'W': 1, 'S': 2, 'N': 3}
while True:
    n = int(inp[p])
    p += 1
    if n == 0:
        break
    a = inp[p:p + n]
    p += n
    case += 1
    x1 = y1 = 0
    x2 = y2 = n - 1
    s = set()
    res = 'Not sure.'
    for t in range(0, 101):
        if y1 == y2:
            res = 'Get the treasure! At step %d.' % t
            break
        st = (x1, y1, x2, y2, t % 4)
        if st in s:
            res = 'Impossible. At step %d.' % t
            break
        s.add(st)
        d = (num[a[x1][y1]] + t) % 4
        if 0 <= x1 + dx[d] < n and 0 <= y1 + dy[d] < n:
            x1 += dx[d]
            y1 += dy[d]
        if abs(x2 - x1) > abs(y2 - y1):
            x1 += 1 if x2 > x1 else -1
        elif y1 != y2:
            y1 += 1 if y2 > y1 else -1
        d = (num[a[x2][y2]] + t) % 4
        if 0 <= x2 + dx[d] < n and 0 <= y2 + dy[d] < n:
            x2 += dx[d]
            y2 += dy[d]
    print('Case %d:' % case)
    print(res)
    print('')
