use std::io::{self, BufRead};

#[derive(Clone, Copy, PartialEq)]
struct Cell {
    row: usize,
    col: usize,
}

fn turn(mark: u8) -> u8 {
    match mark {
        b'E' => b'S',
        b'S' => b'W',
        b'W' => b'N',
        _ => b'E',
    }
}

fn go(cell: Cell, mark: u8, n: usize) -> Cell {
    match mark {
        b'E' if cell.col + 1 < n => Cell { col: cell.col + 1, ..cell },
        b'W' if cell.col > 0 => Cell { col: cell.col - 1, ..cell },
        b'S' if cell.row + 1 < n => Cell { row: cell.row + 1, ..cell },
        b'N' if cell.row > 0 => Cell { row: cell.row - 1, ..cell },
        _ => cell,
    }
}

fn solve(mut maze: Vec<Vec<u8>>) -> String {
    let n = maze.len();
    let mut saya = Cell { row: 0, col: 0 };
    let mut prize = Cell { row: n - 1, col: n - 1 };
    let mut past = Vec::new();
    for step in 0..101 {
        if saya == prize {
            return format!("Get the treasure! At step {step}.");
        }
        if past.contains(&(saya, prize, step % 4)) {
            return format!("Impossible. At step {step}.");
        }
        past.push((saya, prize, step % 4));
        let from = go(saya, maze[saya.row][saya.col], n);
        saya = b".EWNS"
            .iter()
            .map(|&mark| go(from, mark, n))
            .min_by_key(|to| to.row.abs_diff(prize.row).pow(2) + to.col.abs_diff(prize.col).pow(2))
            .unwrap();
        prize = go(prize, maze[prize.row][prize.col], n);
        for mark in maze.iter_mut().flatten() {
            *mark = turn(*mark);
        }
    }
    "Not sure.".to_string()
}

fn main() {
    let stdin = io::stdin();
    let mut lines = stdin.lock().lines().map(|line| line.unwrap().trim().to_string()).filter(|line| !line.is_empty());
    for case in 1.. {
        let n: usize = lines.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let maze = lines.by_ref().take(n).map(String::into_bytes).collect();
        println!("Case {case}:");
        println!("{}", solve(maze));
        println!();
    }
}
