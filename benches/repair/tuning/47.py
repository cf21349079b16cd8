import sys


def main():
    data = sys.stdin.read().split()
    p = 0
    k = 0
    dx = [0, 0, 1, -1]
    dy = [1, -1, 0, 0]
    while data[p] != "0":
        n = int(data[p])
        a = [["EWSN".find(ch) for ch in row] for row in data[p + 1:p + 1 + n]]
        p += n + 1
        k += 1

        def drift(x, y, t):
            d = (a[x][y] + t) % 4
            nx, ny = x + dx[d], y + dy[d]
            if nx < n and ny < n:
                return nx, ny
            return x, y

        x, y, u, v = 0, 0, n - 1, n - 1
        vis = set()
        ans = "Not sure."
        for t in range(0, 101):
            if (x, y) == (u, v):
                ans = f"Get the treasure! At step {t}."
                break
            if (x, y, u, v, t % 4) in vis:
                ans = f"Impossible. At step {t}."
                break
            vis.add((x, y, u, v, t % 4))
            x, y = drift(x, y, t)
            cand = [(x, y), (x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)]
            x, y = min(cand, key=lambda c: (c[0] - u) ** 2 + (c[1] - v) ** 2)
            u, v = drift(u, v, t)
        print(f"Case {k}:\n{ans}\n")


main()
