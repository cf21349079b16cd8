#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
using namespace std;

const int LIMIT = 100;

struct Point {
  int r, c;
  bool operator==(const Point &o) const { return r == o.r && c == o.c; }
  Point operator+(const Point &o) const { return {r + o.r, c + o.c}; }
};

const Point STEP[4] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

class Maze {
 public:
  explicit Maze(int n) : n_(n), g_(n + 1, vector<int>(n + 1)) {}
  void Read() {
    const string kinds = "EWSN";
    for (int i = 1; i <= n_; ++i) {
      for (int j = 1; j <= n_; ++j) {
        char ch;
        cin >> ch;
        g_[i][j] = kinds.find(ch);
      }
    }
  }
  void Show() const {
    for (int i = 1; i <= n_; ++i, cerr << endl)
      for (int j = 1; j <= n_; ++j) cerr << g_[i][j];
  }
  Point Drift(Point p, int t) const {
    Point q = p + STEP[(g_[p.r][p.c] + t) & 3];
    if (q.r < 1 || q.c < 1 || q.r > n_ || q.c > n_) return p;
    return q;
  }

 private:
  int n_;
  vector<vector<int>> g_;
};

// shrink the larger gap
Point Approach(Point p, Point to) {
  if (p == to) return p;
  if (abs(to.c - p.c) >= abs(to.r - p.r)) {
    p.c += to.c > p.c ? 1 : -1;
  } else {
    p.r += to.r > p.r ? 1 : -1;
  }
  return p;
}

string Play(const Maze &m, int n) {
  vector<Point> gold(LIMIT + 1), saya(LIMIT + 1);
  gold[0] = {n, n};
  saya[0] = {1, 1};
  // the treasure does not depend on Saya
  for (int t = 1; t < LIMIT; ++t) {
    gold[t] = m.Drift(gold[t - 1], t - 1);
  }
  for (int t = 0; t <= LIMIT; ++t) {
    if (t) saya[t] = Approach(m.Drift(saya[t - 1], t - 1), gold[t - 1]);
    if (saya[t] == gold[t])
      return "Get the treasure! At step " + to_string(t) + ".";
    for (int k = t % 4; k < t; k += 4) {
      if (saya[k] == saya[t] && gold[k] == gold[t])
        return "Impossible. At step " + to_string(t) + ".";
    }
  }
  return "Not sure.";
}

int main() {
  ios::sync_with_stdio(false);
  int n, id = 0;
  while (cin >> n && n) {
    Maze m(n);
    m.Read();
    cout << "Case " << ++id << ":\n" << Play(m, n) << "\n\n";
  }
  return 0;
}
