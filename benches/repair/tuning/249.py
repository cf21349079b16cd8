import sys


def mark_at(maze, i, j, t):
    return "EWSN"[("EWSN".index(maze[i][j]) + t) % 4]


def move(n, i, j, mark):
    if mark == "E" and j + 1 < n:
        j += 1
    if mark == "W" and j > 0:
        j -= 1
    if mark == "S" and i + 1 < n:
        i += 1
    if mark == "N" and i > 0:
        i -= 1
    return i, j


def play(n, maze):
    si = sj = 0
    ti = tj = n - 1
    step = 0
    memory = set()
    while si != ti and sj != tj:
        state = (si, sj, ti, tj, step % 4)
        if state in memory:
            return "Impossible. At step " + str(step) + "."
        if step == 100:
            return "Not sure."
        memory.add(state)
        si, sj = move(n, si, sj, mark_at(maze, si, sj, step))
        if abs(si - ti) > abs(sj - tj):
            si, sj = move(n, si, sj, "S" if si < ti else "N")
        elif sj != tj:
            si, sj = move(n, si, sj, "E" if sj < tj else "W")
        ti, tj = move(n, ti, tj, mark_at(maze, ti, tj, step))
        step += 1
    return "Get the treasure! At step " + str(step) + "."


lines = sys.stdin.read().split()
case = 0
while lines[0] != "0":
    n = int(lines.pop(0))
    case += 1
    print("Case " + str(case) + ":")
    print(play(n, [lines.pop(0) for _ in range(n)]))
    print("")
