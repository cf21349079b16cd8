import sys

def step(r, c, ch, n):
    if ch == "E":
        c = min(c + 1, n - 1)
    elif ch == "W":
        c = max(c - 1, 0)
    elif ch == "S":
        r = min(r + 1, n - 1)
    elif ch == "N":
        r = max(r - 1, 0)
    return r, c

def turned(row):
    return row.replace("E", "W").replace("W", "S").replace("S", "N").replace("N", "E")

def solve(n, rows):
    boards = [rows]
    for _ in range(3):
        boards.append([turned(row) for row in boards[-1]])
    me, it = (0, 0), (n - 1, n - 1)
    memo = [set(), set(), set(), set()]
    for t in range(101):
        board = boards[t % 4]
        if me == it:
            return f"Get the treasure! At step {t}."
        if me + it in memo[t % 4]:
            return f"Impossible. At step {t}."
        memo[t % 4].add(me + it)
        me = step(*me, board[me[0]][me[1]], n)
        options = [step(*me, ch, n) for ch in "-EWNS"]
        options.sort(key=lambda p: (p[0] - it[0]) ** 2 + (p[1] - it[1]) ** 2)
        me = options[0]
        it = step(*it, board[it[0]][it[1]], n)
    return "Not sure."

def main():
    tokens = sys.stdin.read().split()
    at, case = 0, 1
    while at < len(tokens) and int(tokens[at]):
        n = int(tokens[at])
        print(f"Case {case}:")
        print(solve(n, tokens[at + 1 : at + 1 + n]), end="\n\n")
        at += n + 1
        case += 1

if __name__ == "__main__":
    main()
