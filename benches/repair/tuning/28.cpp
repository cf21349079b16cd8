#include <iostream>
#include <set>
#include <tuple>
#include <vector>

class Maze {
public:
    explicit Maze(int n) : n_(n), rows_(n) {
        for (auto &row : rows_) std::cin >> row;
    }
    std::pair<int, int> push(std::pair<int, int> at, int time) const {
        static const std::string order = "EWSN";
        int r = at.first, c = at.second;
        switch (order[(order.find(rows_[r][c]) + time) % 4]) {
        case 'E':
            ++c;
            break;
        case 'W':
            --c;
            break;
        case 'S':
            ++r;
        case 'N':
            --r;
            break;
        }
        return inside(r, c) ? std::make_pair(r, c) : at;
    }
    bool inside(int r, int c) const { return 0 <= r && r < n_ && 0 <= c && c < n_; }

private:
    int n_;
    std::vector<std::string> rows_;
};

static int gap(std::pair<int, int> a, std::pair<int, int> b) {
    int r = a.first - b.first, c = a.second - b.second;
    return r * r + c * c;
}

static std::string play(int n) {
    Maze maze(n);
    std::pair<int, int> me(0, 0), it(n - 1, n - 1);
    std::set<std::tuple<std::pair<int, int>, std::pair<int, int>, int>> past;
    for (int time = 0; time < 101; ++time) {
        if (me == it) return "Get the treasure! At step " + std::to_string(time) + ".";
        if (!past.emplace(me, it, time % 4).second) return "Impossible. At step " + std::to_string(time) + ".";
        me = maze.push(me, time);
        const std::pair<int, int> options[] = {
            {me.first, me.second + 1}, {me.first, me.second - 1}, {me.first - 1, me.second}, {me.first + 1, me.second}};
        for (const auto &option : options)
            if (maze.inside(option.first, option.second) && gap(option, it) < gap(me, it)) me = option;
        it = maze.push(it, time);
    }
    return "Not sure.";
}

int main() {
    int n, number = 0;
    while (std::cin >> n && n > 0) {
        std::string answer = play(n);
        std::cout << "Case " << ++number << ":\n" << answer << "\n\n";
    }
}
