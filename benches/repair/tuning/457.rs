use std::collections::BTreeSet;
use std::io::BufRead;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cell(usize, usize);

fn blow(maze: &[String], Cell(r, c): Cell, time: usize) -> Cell {
    let last = maze.len() - 1;
    let mark = "EWSN".find(&maze[r][c..c + 1]).unwrap();
    match (mark + time) % 4 {
        0 => Cell(r, last.min(c + 1)),
        1 => Cell(r, c.saturating_sub(1)),
        2 => Cell(last.min(r + 1), c),
        _ => Cell(r.saturating_sub(1), c),
    }
}

fn near(Cell(r, c): Cell, goal: Cell) -> Cell {
    if r.abs_diff(goal.0) > c.abs_diff(goal.1) {
        Cell(if goal.0 > r { r + 1 } else { r - 1 }, c)
    } else if c == goal.1 {
        Cell(r, c)
    } else {
        Cell(r, if goal.1 > c { c + 1 } else { c - 1 })
    }
}

fn main() {
    let stdin = std::io::stdin();
    let mut lines = stdin.lock().lines().map(|line| line.unwrap());
    let mut number = 0;
    while let Some(line) = lines.next() {
        let n: usize = line.trim().parse().unwrap();
        if n == 0 {
            break;
        }
        let maze: Vec<String> = lines.by_ref().take(n).collect();
        number += 1;
        println!("Case {}:", number);
        let (mut saya, mut chest) = (Cell(0, 0), Cell(n - 1, n - 1));
        let mut states = BTreeSet::new();
        let mut time = 0;
        loop {
            if saya == chest {
                println!("Get the treasure! At step {}.\n", time);
                break;
            } else if !states.insert((saya, chest, time % 4)) {
                println!("Impossible. At step {}.\n", time);
                break;
            } else if time == 100 {
                println!("Not sure.\n");
                break;
            }
            saya = near(blow(&maze, saya, time), chest);
            chest = blow(&maze, chest, time);
            time += 1;
        }
    }
}
