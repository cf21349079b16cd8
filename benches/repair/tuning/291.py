import sys
from collections import defaultdict


def main():
    it = iter(sys.stdin.read().split())
    for case, n in enumerate(map(int, it), 1):
        if n == 0:
            break
        g = [next(it) for _ in range(n)]
        way = {"E": 1j, "W": -1j, "S": 1, "N": -1}

        def drift(z, t):
            m = "EWSN"[("EWSN".index(g[int(z.real)][int(z.imag)]) + t) % 4]
            w = z + way[m]
            return w if 0 <= w.real < n and 0 <= w.imag < n else z

        me, box = 0j, complex(n - 1, n - 1)
        phases = defaultdict(list)
        print("Case %d:" % case)
        for t in range(101):
            if me == box:
                print("Get the treasure! At step %d." % t)
                break
            if t % 4 in phases[me]:
                print("Impossible. At step %d." % t)
                break
            phases[me].append(t % 4)
            me = drift(me, t)
            me = min((me + d for d in (0, 1j, -1j, -1, 1)), key=lambda z: round(abs(z - box) ** 2))
            box = drift(box, t)
        else:
            print("Not sure.")
        print()


main()
