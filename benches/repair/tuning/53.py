from sys import stdin

order = ['E', 'W', 'S', 'N']
offset = [[0, 1], [0, -1], [1, 0], [-1, 0]]
src = stdin.read().split()
ptr = 0
case_id = 1

def after(x, y, k):
    a = x + offset[k][0]
    b = y + offset[k][1]
    if a < 0 or b < 0 or a > n - 1 or b > n - 1:
        return x, y
    return a, b

while True:
    n = int(src[ptr])
    ptr += 1
    if n == 0:
        break
    m = []
    for i in range(n):
        m.append([order.index(ch) for ch in src[ptr]])
        ptr += 1
    print('Case {0}:'.format(case_id))
    sx = sy = 0
    tx = ty = n - 1
    record = set()
    for time in range(102):
        if time == 101:
            print('Not sure.')
            break
        if sx == tx and sy == ty:
            print('Get the treasure! At step {0}.'.format(time))
            break
        if (time % 4, sx, sy, tx, ty) in record:
            print('Impossible. At step {0}.'.format(time))
            break
        record.add((time % 4, sx, sy, tx, ty))
        ntx, nty = after(tx, ty, (m[tx][ty] + time) % 4)
        sx, sy = after(sx, sy, (m[sx][sy] + time) % 4)
        bx, by = sx, sy
        goal = (ntx, nty)
        for k in [0, 1, 3, 2]:
            a, b = after(sx, sy, k)
            if (a - goal[0]) ** 2 + (b - goal[1]) ** 2 < (bx - goal[0]) ** 2 + (by - goal[1]) ** 2:
                bx, by = a, b
        sx, sy, tx, ty = bx, by, ntx, nty
    print()
