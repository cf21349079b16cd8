use std::io::{self, BufRead};

fn carry(rows: &Vec<Vec<char>>, r: usize, c: usize, t: usize) -> (usize, usize) {
    let ring = ['E', 'W', 'S', 'N'];
    let k = ring.iter().position(|&m| m == rows[r][c]).unwrap();
    let last = rows.len() - 1;
    match ring[(k + t) % 4] {
        'E' if c < last => (r, c + 1),
        'W' if c > 0 => (r, c - 1),
        'S' if r < last => (r + 1, c),
        'N' if r > 0 => (r - 1, c),
        _ => (r, c),
    }
}

fn main() {
    let stdin = io::stdin();
    let mut lines = stdin.lock().lines().map(|l| l.unwrap()).filter(|l| !l.trim().is_empty());
    let mut id = 0;
    'cases: while let Some(line) = lines.next() {
        let n: usize = line.trim().parse().unwrap();
        if n == 0 {
            break;
        }
        let rows: Vec<Vec<char>> = (0..n).map(|_| lines.next().unwrap().trim().chars().collect()).collect();
        id += 1;
        println!("Case {}:", id);
        let (mut r, mut c, mut u, mut v) = (0, 0, n - 1, n - 1);
        let mut past = Vec::new();
        for t in 0..=100 {
            if r == u && c == v {
                println!("Get the treasure! At step {}.\n", t);
                return;
            }
            if past.contains(&(r, c, u, v, t % 4)) {
                println!("Impossible. At step {}.\n", t);
                return;
            }
            past.push((r, c, u, v, t % 4));
            (r, c) = carry(&rows, r, c, t);
            if r.abs_diff(u) > c.abs_diff(v) {
                r = if r < u { r + 1 } else { r - 1 };
            } else if c != v {
                c = if c < v { c + 1 } else { c - 1 };
            }
            (u, v) = carry(&rows, u, v, t);
        }
        println!("Not sure.\n");
    }
}
