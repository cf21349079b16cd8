import sys, math

fx = [[0,1],[0,-1],[1,0],[-1,0]]      # 东 西 南 北
zf = [[0,0],[0,1],[0,-1],[-1,0],[1,0]]
n = 0
mp = []

def printMap():
  for r in mp:
    print(' '.join(map(str, r)))

def isOut(x, y):
  if x < 0 or x >= n:
    return True
  if y < 0 or y >= n:
    return True
  return False

def autoMove(p, t):
  d = fx[(mp[p[0]][p[1]] + t) % 4]
  if not isOut(p[0] + d[0], p[1] + d[1]):
    p[0] += d[0]
    p[1] += d[1]

def selfMove(p, aim):
  best = float('inf')
  bx = by = -1
  for d in zf:
    x = p[0] + d[0]
    y = p[1] + d[1]
    if isOut(x, y):
      continue
    s = math.sqrt((x - aim[0]) ** 2 + (y - aim[1]) ** 2)
    if s < best:
      best, bx, by = s, x, y
  p[0], p[1] = bx, by

tok = iter(sys.stdin.read().split())
k = 0
for w in tok:
  n = int(w)
  if n == 0:
    break
  mp = []
  for i in range(n):
    mp.append(['EWSN'.find(c) for c in next(tok)])
  k += 1
  print(f'Case {k}:')
  saya = [0, 0]
  baozang = [n - 1, n - 1]
  book = {}
  for t in range(0, 101):
    if saya == baozang:
      print(f'Get the treasure! At step {t}.')
      break
    key = tuple(saya + baozang + [t % 4])
    if key in book:
      print(f'Impossible. At step {t}.')
      break
    book[key] = t
    aim = baozang
    autoMove(saya, t)
    autoMove(baozang, t)
    selfMove(saya, aim)
  else:
    print('Not sure.')
  print()
