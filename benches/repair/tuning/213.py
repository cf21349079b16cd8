import sys
from collections import Counter


def carried(board, cell, t):
    i, j = cell
    arrow = "EWSN"[("EWSN".find(board[i][j]) + t) % 4]
    last = len(board) - 1
    if arrow == "E" and j < last:
        return i, j + 1
    if arrow == "W" and j > 0:
        return i, j - 1
    if arrow == "S" and i < last:
        return i + 1, j
    if arrow == "N" and i > 0:
        return i - 1, j
    return cell


def nearer(cell, goal):
    i, j = cell
    around = [cell, (i, j + 1), (i, j - 1), (i - 1, j), (i + 1, j)]
    around.sort(key=lambda p: (p[0] - goal[0]) ** 2 + (p[1] - goal[1]) ** 2)
    return around[0]


def report(board):
    saya, prize = (0, 0), (len(board) - 1, len(board) - 1)
    times = Counter()
    t = 0
    while t <= 100:
        if saya == prize:
            print("Get the treasure! At step ", t, ".", sep="")
            return
        times[saya, prize, t % 4] += 1
        if times[saya, prize, t % 4] > 2:
            print("Impossible. At step ", t, ".", sep="")
            return
        saya, prize = nearer(carried(board, saya, t), prize), carried(board, prize, t)
        t += 1
    print("Not sure.")


text = sys.stdin.read().split()
number = 0
while text[0] != "0":
    size = int(text[0])
    number += 1
    print("Case ", number, ":", sep="")
    report(text[1:size + 1])
    print()
    text = text[size + 1:]
