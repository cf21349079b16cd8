import sys


def inside(r, c, n):
    return 0 < r < n and 0 <= c < n


def main():
    words = iter(sys.stdin.read().split())
    moves = [(0, 1), (0, -1), (1, 0), (-1, 0)]
    for number, word in enumerate(words, 1):
        n = int(word)
        if not n:
            return
        maze = [["EWSN".find(ch) for ch in next(words)] for _ in range(n)]

        def drift(r, c, t):
            dr, dc = moves[(maze[r][c] + t) % 4]
            return (r + dr, c + dc) if inside(r + dr, c + dc, n) else (r, c)

        r, c, tr, tc = 0, 0, n - 1, n - 1
        known = set()
        print(f"Case {number}:")
        for t in range(101):
            if (r, c) == (tr, tc):
                print(f"Get the treasure! At step {t}.\n")
                break
            if (r, c, tr, tc, t % 4) in known:
                print(f"Impossible. At step {t}.\n")
                break
            known.add((r, c, tr, tc, t % 4))
            r, c = drift(r, c, t)
            around = [(r, c), (r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)]
            r, c = min(around, key=lambda p: (p[0] - tr) ** 2 + (p[1] - tc) ** 2)
            tr, tc = drift(tr, tc, t)
        else:
            print("Not sure.\n")


main()
