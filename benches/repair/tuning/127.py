import sys

D = {"E": 1j, "W": -1j, "N": -1, "S": 1}
RING = "EWSN"


def solve(n, rows):
    def flow(z, t):
        mark = rows[int(z.real)][int(z.imag)]
        w = z + D[RING[(RING.index(mark) + t) % 4]]
        return w if 0 <= w.real < n and 0 <= w.imag < n else z

    saya = 0j
    gold = complex(n - 1, n - 1)
    visited = set()
    for t in range(101):
        if saya == gold:
            return "Get the treasure! At step {}.".format(t)
        state = (gold - saya, t % 4)
        if state in visited:
            return "Impossible. At step {}.".format(t)
        visited.add(state)
        saya = flow(saya, t)
        saya += min([0, 1j, -1j, -1, 1], key=lambda d: round(abs(saya + d - gold) ** 2))
        gold = flow(gold, t)
    return "Not sure."


lines = sys.stdin.read().split()
case = 1
while lines[0] != "0":
    n = int(lines[0])
    print("Case {}:".format(case))
    print(solve(n, lines[1:n + 1]))
    print()
    lines = lines[n + 1:]
    case += 1
