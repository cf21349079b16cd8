use std::collections::HashSet;
use std::io::Read;

const DIRS: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn shift(p: (i32, i32), d: usize, n: i32) -> (i32, i32) {
    let q = (p.0 + DIRS[d].0, p.1 + DIRS[d].1);
    if q.0 < 0 || q.1 < 0 || q.0 >= n || q.1 >= n { p } else { q }
}

fn dist(a: (i32, i32), b: (i32, i32)) -> i32 {
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    let mut case = 0;
    loop {
        let n: i32 = words.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let g: Vec<Vec<usize>> = (0..n)
            .map(|_| words.next().unwrap().chars().map(|c| "EWSN".find(c).unwrap()).collect())
            .collect();
        case += 1;
        let (mut s, mut e) = ((0, 0), (n - 1, n - 1));
        let mut seen = HashSet::new();
        let mut answer = String::from("Not sure.");
        for t in 0..=100 {
            if s == e {
                answer = format!("Get the treasure! At step {}.", t);
                break;
            }
            if !seen.insert((s, e, t % 4)) {
                answer = format!("Impossible. At step {}.", t);
                break;
            }
            s = shift(s, (g[s.0 as usize][s.1 as usize] + t) % 4, n);
            let mut best = s;
            for d in [0, 1, 3, 2] {
                if dist(shift(s, d, n), e) < dist(best, e) {
                    best = shift(s, d, n);
                }
            }
            s = best;
            e = shift(e, (g[e.0 as usize][e.1 as usize] + t) % 4, n);
        }
        println!("Case {}:\n{}\n", case, answer);
    }
}
