import sys

data = sys.stdin.read().split()
p = 0
t = 0
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


def auto(pos, k):
    d = ("EWSN".find(a[pos[0]][pos[1]]) + k) % 4
    x = pos[0] + dx[d]
    y = pos[1] + dy[d]
    if x < 0 or y < 0 or x >= n or y >= n:
        return pos
    return (x, y)


while data[p] != "0":
    n = int(data[p])
    a = data[p + 1:p + 1 + n]
    p = p + n + 1
    t = t + 1
    print("Case %d:" % t)
    ren = (0, 0)
    bao = (n - 1, n - 1)
    zt = set()
    for k in range(102):
        if k == 101:
            print("Not sure.")
        elif [ren[0], ren[1]] == bao:
            print("Get the treasure! At step %d." % k)
            break
        elif (ren, bao, k % 4) in zt:
            print("Impossible. At step %d." % k)
            break
        zt.add((ren, bao, k % 4))
        x, y = auto(ren, k)
        m = 10000
        for i, j in ((x, y), (x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)):
            jl = (i - bao[0]) ** 2 + (j - bao[1]) ** 2
            if jl < m:
                m = jl
                ren = (i, j)
        bao = auto(bao, k)
    print("")
