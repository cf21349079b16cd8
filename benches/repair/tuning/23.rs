use std::collections::BTreeSet;
use std::io::{self, BufRead};

fn drift(x: &mut i64, y: &mut i64, mark: u8, t: usize, n: i64) {
    let ring = b"EWSN";
    let at = ring.iter().position(|&m| m == mark).unwrap();
    match ring[(at + t) % 4] {
        b'E' if *y < n - 1 => *y += 1,
        b'W' if *y > 0 => *y -= 1,
        b'S' if *x < n - 1 => *x += 1,
        b'N' if *x > 0 => *x -= 1,
        _ => {}
    }
}

fn solve(rows: &[String]) -> String {
    let n = rows.len() as i64;
    let (mut x, mut y, mut p, mut q) = (0, 0, n - 1, n - 1);
    let mut old = BTreeSet::new();
    for t in 0..100 {
        if x == p && y == q {
            return format!("Get the treasure! At step {t}.");
        }
        let state = [x, y, p, q, (t % 2) as i64];
        if old.contains(&state) {
            return format!("Impossible. At step {t}.");
        }
        old.insert(state);
        let mark = rows[x as usize].as_bytes()[y as usize];
        drift(&mut x, &mut y, mark, t, n);
        if (q - y).abs() >= (p - x).abs() {
            y += (q - y).signum();
        } else {
            x += (p - x).signum();
        }
        let mark = rows[p as usize].as_bytes()[q as usize];
        drift(&mut p, &mut q, mark, t, n);
    }
    "Not sure.".to_string()
}

fn main() {
    let lines: Vec<String> = io::stdin().lock().lines().map(|l| l.unwrap()).filter(|l| !l.is_empty()).collect();
    let mut i = 0;
    let mut k = 1;
    while lines[i] != "0" {
        let n: usize = lines[i].trim().parse().unwrap();
        println!("Case {k}:");
        println!("{}", solve(&lines[i + 1..=i + n]));
        println!();
        i += n + 1;
        k += 1;
    }
}
