use std::collections::HashSet;
use std::io::Read;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cell {
    row: i64,
    col: i64,
}

impl Cell {
    fn meets(self, other: Cell) -> bool {
        self.row == other.row
    }

    fn drifted(self, maze: &[Vec<char>], t: usize) -> Cell {
        let order = ['E', 'W', 'S', 'N'];
        let first = order.iter().position(|m| *m == maze[self.row as usize][self.col as usize]).unwrap();
        let n = maze.len() as i64;
        match order[(first + t) % 4] {
            'E' if self.col + 1 < n => Cell { col: self.col + 1, ..self },
            'W' if self.col > 0 => Cell { col: self.col - 1, ..self },
            'S' if self.row + 1 < n => Cell { row: self.row + 1, ..self },
            'N' if self.row > 0 => Cell { row: self.row - 1, ..self },
            _ => self,
        }
    }
}

fn solve(maze: &[Vec<char>]) -> String {
    let last = maze.len() as i64 - 1;
    let mut saya = Cell { row: 0, col: 0 };
    let mut prize = Cell { row: last, col: last };
    let mut seen = HashSet::new();
    for t in 0..101 {
        if saya.meets(prize) {
            return format!("Get the treasure! At step {t}.");
        }
        if !seen.insert((saya, prize, t % 4)) {
            return format!("Impossible. At step {t}.");
        }
        saya = saya.drifted(maze, t);
        if (prize.row - saya.row).abs() > (prize.col - saya.col).abs() {
            saya.row += (prize.row - saya.row).signum();
        } else {
            saya.col += (prize.col - saya.col).signum();
        }
        prize = prize.drifted(maze, t);
    }
    "Not sure.".to_owned()
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut case = 0;
    while let Some(n) = words.next().and_then(|w| w.parse::<usize>().ok()).filter(|n| *n > 0) {
        let maze: Vec<Vec<char>> = (0..n).map(|_| words.next().unwrap().chars().collect()).collect();
        case += 1;
        println!("Case {case}:\n{}\n", solve(&maze));
    }
}
