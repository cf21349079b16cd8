use std::collections::HashSet;
use std::io::{self, Read};

fn drift(grid: &[Vec<u8>], (x, y): (i32, i32), t: usize) -> (i32, i32) {
    let base = b"EWSN".iter().position(|&m| m == grid[x as usize][y as usize]).unwrap();
    let (nx, ny) = match (base + t) % 4 {
        0 => (x + 1, y),
        1 => (x - 1, y),
        2 => (x, y + 1),
        _ => (x, y - 1),
    };
    let n = grid.len() as i32;
    if nx < 0 || ny < 0 || nx >= n || ny >= n { (x, y) } else { (nx, ny) }
}

fn solve(grid: &[Vec<u8>]) -> String {
    let n = grid.len() as i32;
    let (mut me, mut gold) = ((0, 0), (n - 1, n - 1));
    let mut seen = HashSet::new();
    for t in 0..=100 {
        if me == gold {
            return format!("Get the treasure! At step {}.", t);
        }
        if !seen.insert((me, gold, t % 4)) {
            return format!("Impossible. At step {}.", t);
        }
        let (x, y) = drift(grid, me, t);
        let options = [(x, y), (x, y + 1), (x, y - 1), (x - 1, y)];
        me = *options.iter().min_by_key(|p| (p.0 - gold.0).pow(2) + (p.1 - gold.1).pow(2)).unwrap();
        gold = drift(grid, gold, t);
    }
    "Not sure.".to_string()
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut case = 0;
    loop {
        let n: usize = words.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let grid: Vec<Vec<u8>> = (0..n).map(|_| words.next().unwrap().bytes().collect()).collect();
        case += 1;
        println!("Case {}:\n{}\n", case, solve(&grid));
    }
}
