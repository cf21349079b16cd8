use std::collections::HashSet;
use std::io;

fn next_line() -> String {
    loop {
        let mut s = String::new();
        io::stdin().read_line(&mut s).unwrap();
        if !s.trim().is_empty() {
            return s;
        }
    }
}

fn drift(g: &[Vec<char>], (r, c): (i32, i32), t: usize) -> (i32, i32) {
    let n = g.len() as i32;
    let k = ("EWSN".find(g[r as usize][c as usize]).unwrap() + t) % 4;
    let (a, b) = [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)][k];
    if a < 0 || b < 0 || a >= n || b >= n { (r, c) } else { (a, b) }
}

fn main() {
    let mut case = 0;
    loop {
        let n: i32 = next_line().parse().unwrap();
        if n == 0 {
            break;
        }
        let g: Vec<Vec<char>> = (0..n).map(|_| next_line().chars().collect()).collect();
        case += 1;
        println!("Case {}:", case);
        let (mut s, mut e) = ((0, 0), (n - 1, n - 1));
        let mut seen = HashSet::new();
        let mut t = 0;
        loop {
            if t > 100 {
                println!("Not sure.\n");
                break;
            }
            if s == e {
                println!("Get the treasure! At step {}.\n", t);
                break;
            }
            if !seen.insert((s, e, t % 4)) {
                println!("Impossible. At step {}.\n", t);
                break;
            }
            s = drift(&g, s, t);
            if (e.0 - s.0).abs() > (e.1 - s.1).abs() {
                s.0 += (e.0 - s.0).signum();
            } else {
                s.1 += (e.1 - s.1).signum();
            }
            e = drift(&g, e, t);
            t += 1;
        }
    }
}
