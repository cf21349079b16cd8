import sys

it = iter(sys.stdin.read().split())
nxt = {'E': 'W', 'W': 'S', 'S': 'N', 'N': 'E'}


def slide(i, j, t):
    ch = mp[i][j]
    for _ in range(t % 4):
        ch = nxt[ch]
    if ch == 'E' and j + 1 < n:
        j += 1
    elif ch == 'W' and j > 0:
        j -= 1
    elif ch == 'S' and i + 1 < n:
        i += 1
    elif ch == 'N' and i > 0:
        i -= 1
    return i, j


cas = 0
for tok in it:
    n = int(tok)
    if n == 0:
        break
    mp = [next(it) for _ in range(n)]
    cas += 1
    i1 = j1 = 0
    i2 = j2 = n - 1
    vis = set()
    res = "Not sure."
    for t in range(101):
        if i1 == i2 and j1 == j2:
            res = "Get the treasure! At step %d." % t
            break
        cur = (i1, j1, i2, j2, t % 4)
        if cur in vis:
            res = "Impossible. At step %d." % t
            break
        vis.add(cur)
        i1, j1 = slide(i1, j1, t)
        wide = abs(j1 - j2) >= abs(i1 - i2)
        if wide and j1 < j2:
            j1 += 1
        elif wide and j1 > j2:
            j1 -= 1
        if i1 > i2:
            i1 -= 1
        elif i1 < i2:
            i1 += 1
        i2, j2 = slide(i2, j2, t)
    print("Case %d:\n%s\n" % (cas, res))
