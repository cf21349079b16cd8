import sys

tok = sys.stdin.read().split()
pos = 0
out = []
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]
case = 0
while int(tok[pos]) > 0:
    n = int(tok[pos])
    b = [["EWSN".index(ch) for ch in s] for s in tok[pos + 1:pos + n + 1]]
    pos += n + 1
    case += 1
    out.append("Case %d:" % case)
    X = [0, n - 1]
    Y = [0, n - 1]
    st = set()
    for t in range(102):
        if t == 101:
            out.append("Not sure.")
            break
        if X[0] == X[1] and Y[0] == Y[1]:
            out.append("Get the treasure! At step %d." % t)
            break
        if (*X, *Y, t % 4) in st:
            out.append("Impossible. At step %d." % t)
            break
        st.add((*X, *Y, t % 4))
        for w in (0, 1):
            d = (b[X[w]][Y[w]] + t) % 4
            if 0 <= X[w] + dx[d] < n and 0 <= Y[w] + dy[d] < n:
                X[w] += dx[d]
                Y[w] += dy[d]
            if w == 0:
                if abs(X[1] - X[0]) > abs(Y[1] - Y[0]):
                    X[0] += 1 if X[1] > X[0] else -1
                elif Y[1] != Y[0]:
                    Y[0] += 1 if Y[1] > Y[0] else -1
    out.append("")
    print("\n".join(out))
