import math

turn = {'E': 'W', 'W': 'S', 'S': 'N', 'N': 'E'}
vec = {'E': (0, 1), 'W': (0, -1), 'N': (-1, 0), 'S': (1, 0)}

def read():
    s = input().strip()
    while s == '':
        s = input().strip()
    return s

def go(p, c):
    q = (p[0] + vec[c][0], p[1] + vec[c][1])
    if min(q) < 0 or max(q) >= n:
        return p
    return q

def mark(p, t):
    c = maze[p[0]][p[1]]
    for _ in range(t % 4):
        c = turn[c]
    return c

def dis(p, q):
    return round(math.sqrt((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2))

num = 1
while True:
    n = int(read())
    if n == 0:
        break
    maze = [read() for i in range(n)]
    print('Case ' + str(num) + ':')
    num += 1
    s, e = (0, 0), (n - 1, n - 1)
    old = {}
    t = 0
    while t <= 100:
        if s == e:
            print('Get the treasure! At step', t, '.')
            break
        if (s, e, t % 4) in old:
            print('Impossible. At step ' + str(t) + '.')
            break
        old[s, e, t % 4] = t
        s = go(s, mark(s, t))
        b = s
        for c in 'EWNS':
            if dis(go(s, c), e) < dis(b, e):
                b = go(s, c)
        s = b
        e = go(e, mark(e, t))
        t += 1
    else:
        print('Not sure.')
    print()
