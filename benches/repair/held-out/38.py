import sys


def sign(v):
    return (v > 0) - (v < 0)


def solve(n, g):
    def step(r, c, t):
        d = (g[r][c] + t) & 3
        if d == 0:
            return r, min(c + 1, n - 1)
        if d == 1:
            return r, max(c - 1, 0)
        if d == 2:
            return min(r + 1, n - 1), c
        return max(r - 1, 0), c

    r = c = 0
    a = b = n - 1
    old = set()
    t = 0
    while t <= 100:
        if (r, c) == (a, b):
            return f"Get the treasure! At step {t}."
        if (r, c, a, b, t & 3) in old:
            return f"Impossible. At step {t}."
        old.add((r, c, a, b, t & 3))
        r, c = step(r, c, t)
        if abs(a - r) > abs(b - c):
            r += sign(a - r)
        else:
            c += sign(b - c)
        a, b = step(a, b, t)
        t += 1
    return "Not sure."


def main():
    tok = sys.stdin.read().split()
    tok.reverse()
    out = []
    while tok:
        k = 0
        n = int(tok.pop())
        if not n:
            break
        g = [list(map("EWSN".find, tok.pop())) for _ in range(n)]
        k += 1
        out.append(f"Case {k}:\n{solve(n, g)}\n")
    print("\n".join(out))


if __name__ == "__main__":
    main()
