use std::collections::BTreeSet;
use std::io::*;

const DX: [i64; 4] = [0, 0, 1, -1];
const DY: [i64; 4] = [1, -1, 0, 0];

fn main() {
    let mut s = String::new();
    stdin().read_to_string(&mut s).unwrap();
    let v: Vec<&str> = s.split_ascii_whitespace().collect();
    let mut i = 0;
    let mut k = 1;
    while v[i] != "0" {
        let n: i64 = v[i].parse().unwrap();
        let g = &v[i + 1..i + 1 + n as usize];
        i += n as usize + 1;
        let drift = |x: i64, y: i64, t: usize| {
            let c = g[x as usize].as_bytes()[y as usize];
            let d = (b"EWSN".iter().position(|&e| e == c).unwrap() + t) % 4;
            let (p, q) = (x + DX[d], y + DY[d]);
            if p < 0 || q < 0 || p >= n || q >= n { (x, y) } else { (p, q) }
        };
        println!("Case {}:", k);
        k += 1;
        let (mut x, mut y, mut a, mut b) = (0, 0, n - 1, n - 1);
        let mut vis = BTreeSet::new();
        let mut t = 0;
        loop {
            if x == a && y == b {
                println!("Get the treasure! At step {}.", t);
                break;
            }
            if !vis.insert((x, y, t % 4)) {
                println!("Impossible.At step {}.", t);
                break;
            }
            if t == 100 {
                println!("Not sure.");
                break;
            }
            (x, y) = drift(x, y, t);
            if (b - y).abs() >= (a - x).abs() {
                y += (b - y).signum();
            } else {
                x += (a - x).signum();
            }
            (a, b) = drift(a, b, t);
            t += 1;
        }
        println!();
    }
}
