use std::collections::HashSet;
use std::io::{stdin, Read};

const MAX_STEP: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pos(i32, i32);

fn drift(grid: &[Vec<u8>], p: Pos, t: usize) -> Pos {
    let ring = b"EWSN";
    let at = ring.iter().position(|&m| m == grid[p.0 as usize][p.1 as usize]).unwrap();
    let top = grid.len() as i32 - 1;
    match ring[(at + t) % 4] {
        b'E' => Pos(p.0, top.min(p.1 + 1)),
        b'W' => Pos(p.0, 0.max(p.1 - 1)),
        b'S' => Pos(top.min(p.0 + 1), p.1),
        _ => Pos(0.max(p.0 - 1), p.1),
    }
}

fn outcome(grid: &[Vec<u8>]) -> String {
    let top = grid.len() as i32 - 1;
    let mut saya = Pos(0, 0);
    let mut chest = Pos(top, top);
    let mut seen = HashSet::new();
    for t in 0..MAX_STEP {
        if saya == chest {
            return format!("Get the treasure! At step {}.", t);
        }
        if !seen.insert((saya, chest, t % 4)) {
            return format!("Impossible. At step {}.", t);
        }
        let p = drift(grid, saya, t);
        saya = [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]
            .iter()
            .map(|d| Pos(p.0 + d.0, p.1 + d.1))
            .min_by_key(|q| (q.0 - chest.0).pow(2) + (q.1 - chest.1).pow(2))
            .unwrap();
        chest = drift(grid, chest, t);
    }
    "Not sure.".to_owned()
}

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let mut tokens = input.split_ascii_whitespace();
    let mut case = 0;
    while let Some(n) = tokens.next().and_then(|s| s.parse::<usize>().ok()).filter(|&n| n > 0) {
        let grid: Vec<Vec<u8>> = tokens.by_ref().take(n).map(|s| s.bytes().collect()).collect();
        case += 1;
        println!("Case {}:\n{}\n", case, outcome(&grid));
    }
}
