import sys


def drifted(maze, row, col, time):
    way = ("EWSN".find(maze[row][col]) + time) % 4
    last = len(maze) - 1
    if way == 0 and col < last:
        col += 1
    elif way == 2 and row < last:
        row += 1
    elif way == 3 and row > 0:
        row -= 1
    return row, col


def verdict(maze):
    row = col = 0
    goal_row = goal_col = len(maze) - 1
    by_phase = [set() for _ in range(4)]
    for time in range(101):
        if row == goal_row and col == goal_col:
            return f"Get the treasure! At step {time}."
        places = (row, col, goal_row, goal_col)
        if places in by_phase[0]:
            return f"Impossible. At step {time}."
        by_phase[time % 4].add(places)
        row, col = drifted(maze, row, col, time)
        down, right = goal_row - row, goal_col - col
        if abs(down) > abs(right):
            row += down // abs(down)
        elif right:
            col += right // abs(right)
        goal_row, goal_col = drifted(maze, goal_row, goal_col, time)
    return "Not sure."


mazes = []
words = iter(sys.stdin.read().split())
for size in map(int, words):
    if size == 0:
        break
    mazes.append([next(words) for _ in range(size)])
for number, maze in enumerate(mazes):
    print(f"Case {number}:\n{verdict(maze)}\n")
