import sys

lines = [s.strip() for s in sys.stdin if s.strip()]
idx = 0
num = 0
step_of = {'E': (0, 1), 'W': (0, -1), 'S': (1, 0), 'N': (-1, 0)}
circle = ['E', 'W', 'S', 'N']
while lines[idx] != '0':
    n = int(lines[idx])
    board = lines[idx + 1:idx + 1 + n]
    idx += n + 1
    num += 1
    print(f'Case {n}:')
    people = [[0, 0], [n - 1, n - 1]]
    record = set()
    for t in range(101):
        if people[0] == people[1]:
            print(f'Get the treasure! At step {t}.')
            break
        now = (*people[0], *people[1], t % 4)
        if now in record:
            print(f'Impossible. At step {t}.')
            break
        record.add(now)
        for who, p in enumerate(people):
            a, b = step_of[circle[(circle.index(board[p[0]][p[1]]) + t) % 4]]
            if 0 <= p[0] + a < n and 0 <= p[1] + b < n:
                p[0] += a
                p[1] += b
            if who == 0 and p != people[1]:
                gap = [people[1][0] - p[0], people[1][1] - p[1]]
                axis = 1 if abs(gap[1]) >= abs(gap[0]) else 0
                p[axis] += 1 if gap[axis] > 0 else -1
    else:
        print('Not sure.')
    print()
