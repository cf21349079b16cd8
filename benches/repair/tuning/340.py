import sys


def nxt(g, r, c, t):
    dr, dc = ((0, 1), (0, -1), (1, 0), (-1, 0))[("EWSN".index(g[r][c]) + t) % 4]
    if r + dr in (-1, len(g)) or c + dc in (-1, len(g)):
        return r, c
    return r + dr, c + dc


def main():
    rd = iter(sys.stdin.read().split())
    no = 1
    while (n := int(next(rd))) != 0:
        g = [next(rd) for _ in range(n)]
        vis = [set()] * 4
        r = c = 0
        y = x = n - 1
        ans = "Not sure."
        for t in range(101):
            if r == y and c == x:
                ans = f"Get the treasure! At step {t}."
                break
            if (r, c, y, x) in vis[t % 4]:
                ans = f"Impossible. At step {t}."
                break
            vis[t % 4].add((r, c, y, x))
            r, c = nxt(g, r, c, t)
            if abs(y - r) > abs(x - c):
                r += 1 if y > r else -1
            elif x != c:
                c += 1 if x > c else -1
            y, x = nxt(g, y, x, t)
        print(f"Case {no}:\n{ans}\n")
        no += 1


main()
