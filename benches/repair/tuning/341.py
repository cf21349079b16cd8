import sys

AFTER = {"E": "W", "W": "S", "S": "N", "N": "E"}


def rotate(maze):
    for row in maze:
        for mark in row:
            mark = AFTER[mark]


def pushed(maze, r, c):
    last = len(maze) - 1
    return {
        "E": (r, min(c + 1, last)),
        "W": (r, max(c - 1, 0)),
        "S": (min(r + 1, last), c),
        "N": (max(r - 1, 0), c),
    }[maze[r][c]]


def game(maze):
    r = c = 0
    tr = tc = len(maze) - 1
    known = []
    for step in range(101):
        if r == tr and c == tc:
            return "Get the treasure! At step %s." % step
        if [r, c, tr, tc, step % 4] in known:
            return "Impossible. At step %s." % step
        known.append([r, c, tr, tc, step % 4])
        r, c = pushed(maze, r, c)
        if abs(tr - r) > abs(tc - c):
            r += 1 if tr > r else -1
        elif tc != c:
            c += 1 if tc > c else -1
        tr, tc = pushed(maze, tr, tc)
        rotate(maze)
    return "Not sure."


text = sys.stdin.read().split()
i = k = 0
while text[i] != "0":
    n = int(text[i])
    k += 1
    print("Case %d:\n%s\n" % (k, game([list(s) for s in text[i + 1:i + 1 + n]])))
    i += n + 1
