import sys
import math

LIMIT = 100
dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]


def sign(v):
    return (v > 0) - (v < 0)


def getDis(a, b):
    return math.hypot(a.r - b.r, a.c - b.c)


class Point:
    def __init__(self, r, c):
        self.r = r
        self.c = c


class Solution:
    def __init__(self, n, rows):
        self.n = n
        self.g = [["EWSN".find(ch) for ch in s] for s in rows]
        self.me = Point(0, 0)
        self.box = Point(n-1, n-1)
        self.memo = {}

    def autoMove(self, p, t):
        k = (self.g[p.r][p.c]+t) % 4
        p.r = min(max(p.r+dr[k], 0), self.n-1)
        p.c = min(max(p.c+dc[k], 0), self.n-1)

    def selfMove(self):
        # 哪个方向差得多就往哪边走
        a = self.box.r-self.me.r
        b = self.box.c-self.me.c
        if abs(b) >= abs(a):
            self.me.c += sign(b)
        else:
            self.me.r += sign(a)

    def getState(self, t):
        a = self.box.r-self.me.r
        b = self.box.c-self.me.c
        return a, b, t % 4

    def search(self, t):
        if t > LIMIT:
            return "Not sure."
        if (self.me.r, self.me.c) == (self.box.r, self.box.c):
            return f"Get the treasure! At step {t}."
        s = self.getState(t)
        if s in self.memo:
            return f"Impossible. At step {t}."
        self.memo[s] = t
        self.autoMove(self.me, t)
        self.selfMove()
        self.autoMove(self.box, t)
        return self.search(t+1)


it = iter(sys.stdin.read().split())
cnt = 0
while True:
    n = int(next(it, "0"))
    if not n:
        break
    cnt += 1
    ans = Solution(n, [next(it) for _ in range(n)]).search(0)
    print(f"Case {cnt}:\n{ans}\n")
