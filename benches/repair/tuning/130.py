import sys

VEC = dict(E=(0, 1), W=(0, -1), N=(-1, 0), S=(1, 0))


class Maze:
    def __init__(self, rows):
        self.rows = rows
        self.n = len(rows)

    def go(self, p, name):
        q = (p[0] + VEC[name][0], p[1] + VEC[name][1])
        return q if min(q) >= 0 and max(q) < self.n else p

    def blow(self, p, time):
        k = "EWSN".index(self.rows[p[0]][p[1]])
        return self.go(p, "EWSN"[(k + time) % 4])


def d2(p, q):
    return (p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2


def answer(maze):
    girl, prize = (0, 0), (maze.n - 1, maze.n - 1)
    old = []
    for time in range(101):
        if girl == prize:
            return f"Get the treasure! At step {time}."
        if (girl, prize, time % 4) in old:
            return f"Impossible. At step {time}."
        old.append((girl, prize, time % 4))
        girl = maze.blow(girl, time)
        best = girl
        for name in "EWNS":
            if d2(maze.go(girl, name), prize) < d2(best, prize):
                best = maze.go(girl, name)
                break
        girl = best
        prize = maze.blow(girl, time)
    return "Not suer."


def main():
    data = sys.stdin.read().split()
    at, case = 0, 1
    while data[at] != "0":
        n = int(data[at])
        print(f"Case {case}:\n{answer(Maze(data[at + 1:at + n + 1]))}\n")
        at += n + 1
        case += 1


if __name__ == "__main__":
    main()
