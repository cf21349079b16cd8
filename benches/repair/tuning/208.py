import sys


def read_cases():
    data = sys.stdin.read().split()
    pos = 0
    while data[pos] != "0":
        n = int(data[pos])
        yield [["EWSN".find(ch) for ch in row] for row in data[pos + 1:pos + n + 1]]
        pos += n + 1


def judge(g):
    n = len(g)
    ways = [1j, -1j, 1, -1]

    def drift(z, t):
        w = z + ways[(g[int(z.real)][int(z.imag)] + t) % 4]
        return w if 0 <= w.real < n and 0 <= w.imag < n else z

    a, b = 0j, complex(n - 1, n - 1)
    seen = {}
    for t in range(101):
        if a == b:
            return "Get the treasure! At step %d." % t
        if seen.setdefault((a, b, t % 4), t) != t:
            return "Impossible. At step %d." % t
        a = drift(a, t)
        a = min((a + d for d in (0, 1j, -1j, -1, 1)), key=lambda z: abs(z - b))
        b = drift(b, t)
    return "Not sure."


out = []
for no, g in enumerate(read_cases(), 1):
    out.append("Case %d:" % no)
    out.append(judge(g))
print("\n".join(out))
