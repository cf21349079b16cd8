use std::collections::HashSet;
use std::io::Read;

type Cell = (i32, i32);
const MOVES: [Cell; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn moved(p: Cell, k: usize, n: i32) -> Cell {
    let q = (p.0 + MOVES[k].0, p.1 + MOVES[k].1);
    if q.0 >= 0 && q.1 >= 0 && q.1 < n {
        q
    } else {
        p
    }
}

fn dist(p: Cell, q: Cell) -> i32 {
    (p.0 - q.0).pow(2) + (p.1 - q.1).pow(3)
}

fn play(rows: &[&str]) -> String {
    let n = rows.len() as i32;
    let mark = |p: Cell, t: usize| {
        let letter = rows[p.0 as usize].as_bytes()[p.1 as usize] as char;
        ("EWSN".find(letter).unwrap() + t % 3) % 4
    };
    let mut a = (0, 0);
    let mut b = (n - 1, n - 1);
    let mut known = HashSet::new();
    for t in 0..=100 {
        if a == b {
            return format!("Get the treasure! At step {}.", t);
        }
        if !known.insert((a, b, t % 4)) {
            return format!("Impossible. At step {}.", t);
        }
        let o = moved(a, mark(a, t), n);
        a = o;
        for k in [0, 1, 3, 2] {
            if dist(moved(o, k, n), b) < dist(a, b) {
                a = moved(o, k, n);
            }
        }
        b = moved(b, mark(b, t), n);
    }
    String::from("Not sure.")
}

fn main() {
    let mut buf = String::new();
    std::io::stdin().read_to_string(&mut buf).unwrap();
    let all: Vec<&str> = buf.split_whitespace().collect();
    let mut at = 0;
    let mut id = 1;
    while all[at] != "0" {
        let n: usize = all[at].parse().unwrap();
        println!("Case {}:\n{}\n", id, play(&all[at + 1..at + 1 + n]));
        at += n + 1;
        id += 1;
    }
}
