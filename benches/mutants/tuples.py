import sys

ROWS = [0, 0, 1, -1]  #: moves
COLUMNS = [1, -1, 0, 0]  #: moves


def move(n: int, cell: tuple[int, int], way: int) -> tuple[int, int]:
    row = min(max(cell[0] + ROWS[way], 0), n - 1)  #: moves
    column = min(max(cell[1] + COLUMNS[way], 0), n - 1)  #: moves
    return row, column  #: moves


def far(a: tuple[int, int], b: tuple[int, int]) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2  #: moves


def solve(n: int, marks: list[list[int]]) -> str:
    saya = (0, 0)  #: moves
    gold = (n - 1, n - 1)  #: moves
    seen = set()  #: loop
    for t in range(101):  #: limit
        if saya[0] == gold[0] and saya[1] == gold[1]:  #: catch
            return f"Get the treasure! At step {t}."  #: output catch
        state = (saya[0], saya[1], gold[0], gold[1], t % 4)  #: loop
        if state in seen:  #: loop
            return f"Impossible. At step {t}."  #: output loop
        seen.add(state)  #: loop
        saya = move(n, saya, (marks[saya[0]][saya[1]] + t) % 4)  #: moves
        best = saya  #: moves
        for way in (0, 1, 3, 2):  #: moves
            cell = move(n, saya, way)  #: moves
            if far(cell, gold) < far(best, gold):  #: moves
                best = cell  #: moves
        saya = best  #: moves
        gold = move(n, gold, (marks[gold[0]][gold[1]] + t) % 4)  #: moves
    return "Not sure."  #: output limit


words = sys.stdin.read().split()  #: input
at = 0  #: input
case = 0  #: output
while int(words[at]) > 0:  #: input
    n = int(words[at])  #: input
    rows = words[at + 1 : at + 1 + n]  #: input
    at += n + 1  #: input
    case += 1  #: output
    print(f"Case {case}:")  #: output
    print(solve(n, [["EWSN".index(c) for c in row] for row in rows]))  #: input moves
    print()  #: output
