import sys


def shift(cell, mark, n):
    r, c = cell
    r += (mark == 2) - (mark == 3)
    c += (mark == 0) - (mark == 1)
    if r in (-1, n) or c in (-1, n):
        return cell
    return r, c


def towards(cell, goal):
    r, c = cell
    dr, dc = goal[0] - r, goal[1] - c
    if dc and abs(dc) >= abs(dr):
        return r, c + dc // abs(dc)
    if dr:
        return r + dr // abs(dr), c
    return cell


def outcome(marks):
    n = len(marks)
    s, g = (0, 0), (n - 1, n - 1)
    seen = {(s, g, 0)}
    for step in range(1, 101):
        g = shift(g, (marks[g[0]][g[1]] + step - 1) % 4, n)
        s = shift(s, (marks[s[0]][s[1]] + step - 1) % 4, n)
        s = towards(s, g)
        if s == g:
            return f"Get the treasure! At step {step}."
        if (s, g, step % 4) in seen:
            return f"Impossible. At step {step}."
        seen.add((s, g, step % 4))
    return "Not sure."


text = sys.stdin.read().split()
out = []
i = 0
while text[i] != "0":
    n = int(text[i])
    marks = [list(map("EWSN".index, row)) for row in text[i + 1:i + n + 1]]
    out.append(f"Case {len(out) + 1}:\n{outcome(marks)}\n")
    i += n + 1
for block in out:
    print(block)
