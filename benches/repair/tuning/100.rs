use std::collections::HashSet;
use std::io::{self, Read};

type P = (i32, i32);

fn blow(grid: &[Vec<usize>], p: P, t: usize) -> P {
    let n = grid.len() as i32;
    let (dr, dc) = [(0, 1), (0, -1), (1, 0), (-1, 0)][(grid[p.0 as usize][p.1 as usize] + t) % 4];
    ((p.0 + dr).clamp(0, n - 1), (p.1 + dc).clamp(0, n - 1))
}

fn near(p: P, goal: P) -> P {
    [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]
        .iter()
        .map(|d| (p.0 + d.0, p.1 + d.1))
        .min_by_key(|q| (q.0 - goal.0).pow(2) + (q.1 - goal.1).pow(2))
        .unwrap()
}

fn tale(grid: &[Vec<usize>]) -> String {
    let last = grid.len() as i32 - 1;
    let mut saya = (0, 0);
    let mut treasure = (last, last);
    let mut seen = HashSet::new();
    for t in 0..101 {
        if saya == treasure {
            return format!("Get the treasure! At step {t}.");
        }
        if !seen.insert((saya, treasure, t % 4)) {
            return format!("Impossible. At step {t}.");
        }
        saya = near(blow(grid, saya, t), treasure);
        let treasure = blow(grid, treasure, t);
    }
    String::from("Not sure.")
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_whitespace();
    for case in 1.. {
        let n: usize = it.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let grid: Vec<Vec<usize>> =
            (0..n).map(|_| it.next().unwrap().chars().map(|c| "EWSN".find(c).unwrap()).collect()).collect();
        println!("Case {case}:\n{}\n", tale(&grid));
    }
}
