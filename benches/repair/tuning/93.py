import sys


def read_cases():
    rows = [line.strip() for line in sys.stdin if not line.isspace()]
    while rows[0] != "0":
        n = int(rows[0])
        yield rows[1:n + 1]
        rows = rows[n + 1:]


def chase(maze):
    n = len(maze)

    def carried(pos, t):
        r, c = divmod(pos, n)
        way = ("EWSN".index(maze[r][c]) + t) % 4
        return [pos + (c < n - 1), pos - (c > 0), pos + n * (r < n - 1), pos - n * (r > 0)][way]

    def toward(pos, goal):
        dr, dc = goal // n - pos // n, goal % n - pos % n
        if abs(dr) > abs(dc):
            return pos + (n if dr > 0 else -n)
        return pos + (dc > 0) - (dc < 0)

    saya, treasure = 0, n * n - 1
    seen = []
    for t in range(101):
        if saya == treasure:
            return f"Get the treasure! At step {t}."
        state = ({saya, treasure}, t % 4)
        if state in seen:
            return f"Impossible. At step {t}."
        seen.append(state)
        saya, treasure = toward(carried(saya, t), treasure), carried(treasure, t)
    return "Not sure."


for number, maze in enumerate(read_cases(), start=1):
    print(f"Case {number}:", chase(maze), "", sep="\n")
