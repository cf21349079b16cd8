import sys
sys.setrecursionlimit(10000)
input = sys.stdin.readline

BIANHAO = {"E": 0, "W": 1, "S": 2, "N": 3}
DX = [0, 0, 1, -1]
DY = [1, -1, 0, 0]


def duru():
    """读一行，跳过空行"""
    while True:
        s = input()
        if s == "":
            return "0"
        s = s.strip()
        if s:
            return s


class Youxi:
    def __init__(self, n):
        self.n = n
        self.tu = [[BIANHAO[c] for c in duru()] for i in range(n)]

    def hefa(self, x, y):
        return 1 <= x <= self.n and 1 <= y <= self.n

    def piao(self, x, y, k):
        d = (self.tu[x-1][y-1] + k) % 4
        if self.hefa(x+DX[d], y+DY[d]):
            return x+DX[d], y+DY[d]
        return x, y

    def xiayibu(self, zt):
        x, y, p, q, k = zt
        x, y = self.piao(x, y, k)
        bx, by = x, y
        for d in (0, 1, 3, 2):
            u, v = x+DX[d], y+DY[d]
            if self.hefa(u, v) and (u-p)**2+(v-q)**2 < (bx-p)**2+(by-q)**2:
                bx, by = u, v
        p, q = self.piao(p, q, k)
        return (bx, by, p, q, (k+1) % 4)

    def run(self):
        man = (1, 1, self.n, self.n, 0)
        kuai = man
        for t in range(101):
            if man[:2] == man[2:4]:
                return "Get the treasure! At step {}.".format(t)
            # 判环
            if t > 0 and man == kuai:
                return "Impossible. At step {}.".format(t)
            kuai = self.xiayibu(self.xiayibu(kuai))
            man = self.xiayibu(man)
        return "Not sure."


cnt = 0
res = []
while True:
    n = int(duru())
    if n == 0:
        break
    cnt += 1
    res.append("Case {}:".format(cnt))
    res.append(Youxi(n).run())
    res.append("")
for line in res:
    print(line)
