// "Fairy tale": play the chase, and remember each state to see a loop.

#include <algorithm>
#include <iostream>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

using Cell = std::pair<int, int>;  // A row and a column, counted from 0.
using Maze = std::vector<std::string>;

// A mark turns through these in order.
const std::string MARKS = "EWSN";
const Cell DRIFTS[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

// E, W, N, S: Saya's order of preference, after staying.
const Cell WALKS[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};

// A move off the edge leaves one where one is.
Cell moved(const Maze& maze, Cell from, Cell by) {
    const int last = static_cast<int>(maze.size()) - 1;
    return {std::min(std::max(from.first + by.first, 0), last),
            std::min(std::max(from.second + by.second, 0), last)};
}

Cell drift(const Maze& maze, Cell from, int time) {
    return moved(maze, from, DRIFTS[(MARKS.find(maze[from.first][from.second]) + time) % 4]);
}

int squared_distance(Cell a, Cell b) {
    const int rows = a.first - b.first, columns = a.second - b.second;
    return rows * rows + columns * columns;
}

Cell walk(const Maze& maze, Cell from, Cell aim) {
    Cell best = from;
    for (const Cell& by : WALKS) {
        const Cell to = moved(maze, from, by);
        if (squared_distance(to, aim) < squared_distance(best, aim)) best = to;
    }
    return best;
}

std::string answer(const Maze& maze) {
    const int last = static_cast<int>(maze.size()) - 1;
    Cell saya(0, 0), treasure(last, last);
    std::set<std::tuple<Cell, Cell, int>> seen;
    for (int time = 0; time <= 100; ++time) {
        const std::string when = " At step " + std::to_string(time) + ".";
        if (saya == treasure) return "Get the treasure!" + when;
        if (!seen.emplace(saya, treasure, time % 4).second) return "Impossible." + when;
        saya = walk(maze, drift(maze, saya, time), treasure);
        treasure = drift(maze, treasure, time);
    }
    return "Not sure.";
}

int main() {
    int size = 0;
    for (int number = 1; std::cin >> size && size > 0; ++number) {
        Maze maze(size);
        for (std::string& row : maze) std::cin >> row;
        std::cout << "Case " << number << ":\n" << answer(maze) << "\n\n";
    }
}
