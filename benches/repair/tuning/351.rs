use std::collections::HashSet;
use std::io::Read;

fn blow(grid: &[Vec<u8>], (r, c): (usize, usize), t: usize) -> (usize, usize) {
    let k = b"EWSN".iter().position(|&b| b == grid[r][c]).unwrap();
    match (k + t) % 4 {
        0 if c + 1 < grid.len() => (r, c + 1),
        1 if c > 0 => (r, c - 1),
        2 if r + 1 < grid.len() => (r + 1, c),
        _ => (r, c),
    }
}

fn toward(a: usize, b: usize) -> usize {
    if a < b { a + 1 } else if a > b { a - 1 } else { a }
}

fn main() {
    let mut s = String::new();
    std::io::stdin().read_to_string(&mut s).unwrap();
    let mut w = s.split_whitespace();
    let mut k = 0;
    while let Ok(n @ 1..) = w.next().unwrap().parse::<usize>() {
        let grid: Vec<Vec<u8>> = (0..n).map(|_| w.next().unwrap().into()).collect();
        let (mut a, mut b, mut t) = ((0, 0), (n - 1, n - 1), 0);
        let mut seen = HashSet::new();
        while t <= 100 && a != b && seen.insert((a, b, t % 4)) {
            a = blow(&grid, a, t);
            if a.0.abs_diff(b.0) > a.1.abs_diff(b.1) {
                a.0 = toward(a.0, b.0);
            } else {
                a.1 = toward(a.1, b.1);
            }
            b = blow(&grid, b, t);
            t += 1;
        }
        k += 1;
        println!("Case {k}:");
        if t > 100 {
            println!("Not sure.\n");
        } else if a == b {
            println!("Get the treasure! At step {t}.\n");
        } else {
            println!("Impossible. At step {t}.\n");
        }
    }
}
