import sys
from collections import Counter

DELTA = [(0, 1), (0, -1), (1, 0), (-1, 0)]


def move(n, pos, k):
    r, c = pos[0] + DELTA[k][0], pos[1] + DELTA[k][1]
    if 0 <= r < n and 0 <= c < n:
        return r, c
    return pos


def play(n, marks):
    saya, loot = (0, 0), (n - 1, n - 1)
    visits = Counter()
    for step in range(101):
        if saya == loot:
            return f"Get the treasure! At step {step}."
        state = (saya, loot, step % 4)
        if visits[state] > 1:
            return f"Impossible. At step {step}."
        visits[state] += 1
        saya = move(n, saya, (marks[saya[0]][saya[1]] + step) % 4)
        choices = [saya] + [move(n, saya, k) for k in (0, 1, 3, 2)]
        saya = min(choices, key=lambda p: (p[0] - loot[0]) ** 2 + (p[1] - loot[1]) ** 2)
        loot = move(n, loot, (marks[loot[0]][loot[1]] + step) % 4)
    return "Not sure."


def main():
    words = iter(sys.stdin.read().split())
    for case, word in enumerate(words, 1):
        n = int(word)
        if n == 0:
            break
        marks = [["EWSN".index(ch) for ch in next(words)] for _ in range(n)]
        print(f"Case {case}:")
        print(play(n, marks))
        print()


main()
