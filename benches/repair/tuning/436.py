import sys

WAYS = {"E": 1j, "W": -1j, "S": 1, "N": -1}


def chase(board, n, seen=set()):
    me, prize = 0j, complex(n - 1, n - 1)

    def blown(z, t):
        to = z + WAYS["EWSN"[(board[z] + t) % 4]]
        return to if to in board else z

    def square(z):
        return z.real * z.real + z.imag * z.imag

    for t in range(101):
        if me == prize:
            return "Get the treasure! At step {}.".format(t)
        if (me, prize, t % 4) in seen:
            return "Impossible. At step {}.".format(t)
        seen.add((me, prize, t % 4))
        me = blown(me, t)
        me = min((me + d for d in (0, 1j, -1j, -1, 1)), key=lambda z: square(z - prize))
        prize = blown(prize, t)
    return "Not sure."


data = sys.stdin.read().split()
at = 0
case = 1
while data[at] != "0":
    n = int(data[at])
    rows = data[at + 1:at + 1 + n]
    at += n + 1
    board = {complex(i, j): "EWSN".index(rows[i][j]) for i in range(n) for j in range(n)}
    sys.stdout.write("Case {}:\n{}\n\n".format(case, chase(board, n)))
    case += 1
