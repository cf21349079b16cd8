import math
import sys

lines = [line.strip() for line in sys.stdin if line.strip()]
code = {"E": 0, "W": 1, "N": 2, "S": 3}
di = [0, 0, 1, -1]
dj = [1, -1, 0, 0]
p = 0
k = 0
while lines[p] != "0":
    n = int(lines[p])
    a = [[code[ch] for ch in s] for s in lines[p + 1:p + 1 + n]]
    p += n + 1
    k += 1
    s = [0, 0]
    g = [n - 1, n - 1]
    vis = set()
    res = "Not sure."
    for t in range(101):
        if s == g:
            res = "Get the treasure! At step %d." % t
            break
        key = (s[0], s[1], g[0], g[1], t % 4)
        if key in vis:
            res = "Impossible. At step %d." % t
            break
        vis.add(key)
        d = (a[s[0]][s[1]] + t) % 4
        if 0 <= s[0] + di[d] < n and 0 <= s[1] + dj[d] < n:
            s = [s[0] + di[d], s[1] + dj[d]]
        best, low = s, math.hypot(s[0] - g[0], s[1] - g[1])
        for d in (0, 1, 3, 2):
            q = [s[0] + di[d], s[1] + dj[d]]
            far = math.hypot(q[0] - g[0], q[1] - g[0])
            if far < low - 1e-9:
                best, low = q, far
        s = best
        d = (a[g[0]][g[1]] + t) % 4
        if 0 <= g[0] + di[d] < n and 0 <= g[1] + dj[d] < n:
            g = [g[0] + di[d], g[1] + dj[d]]
    print("Case %d:\n%s\n" % (k, res))
