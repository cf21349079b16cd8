import sys
from functools import lru_cache

CODE = {"E": 0, "W": 1, "S": 2, "N": 3}
DR = (0, 0, 1, -1)
DC = (1, -1, 0, 0)


@lru_cache(None)
def heading(letter, time):
    k = CODE[letter]
    if time > 0:
        k = (k + 1) % 4
    return k


def solve(n, rows):
    def drift(r, c, time):
        k = heading(rows[r][c], time)
        if 0 <= r + DR[k] < n and 0 <= c + DC[k] < n:
            return r + DR[k], c + DC[k]
        return r, c

    r, c, y, x = 0, 0, n - 1, n - 1
    seen = set()
    for time in range(101):
        if (r, c) == (y, x):
            return "Get the treasure! At step %d." % time
        if (r, c, y, x, time % 4) in seen:
            return "Impossible. At step %d." % time
        seen.add((r, c, y, x, time % 4))
        r, c = drift(r, c, time)
        if abs(y - r) > abs(x - c):
            r += 1 if y > r else -1
        elif x != c:
            c += 1 if x > c else -1
        y, x = drift(y, x, time)
    return "Not sure."


a = sys.stdin.read().split()
i = k = 0
while a[i] != "0":
    n = int(a[i])
    k += 1
    print("Case %d:\n%s\n" % (k, solve(n, a[i + 1:i + 1 + n])))
    i += n + 1
