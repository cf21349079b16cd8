import sys

DR = [0, 0, 1, -1]
DC = [1, -1, 0, 0]


def simulate(n, marks):
    sr, sc = 0, 0
    tr, tc = n - 1, n - 1
    states = set()
    for t in range(101):
        if sr == tr and sc == tc:
            return "Get the treasure! At step " + str(t) + "."
        if (sr, sc, tr, tc, t % 4) in states:
            return "Impossible. At step " + str(t) + "."
        states.add((sr, sc, tr, tc, t % 4))
        k = (marks[sr][sc] + t) % 4
        if 0 <= sr + DR[k] < n and 0 <= sc + DC[k] < n:
            sr += DR[k]
        if abs(sr - tr) > abs(sc - tc):
            sr += 1 if sr < tr else -1
        elif sc != tc:
            sc += 1 if sc < tc else -1
        k = (marks[tr][tc] + t) % 4
        if 0 <= tr + DR[k] < n and 0 <= tc + DC[k] < n:
            tr += DR[k]
            tc += DC[k]
    return "Not sure."


items = sys.stdin.read().split()
pos = 0
case = 0
while items[pos] != "0":
    n = int(items[pos])
    marks = [["EWSN".index(m) for m in row] for row in items[pos + 1:pos + n + 1]]
    pos += n + 1
    case += 1
    print("Case " + str(case) + ":")
    print(simulate(n, marks))
    print()
