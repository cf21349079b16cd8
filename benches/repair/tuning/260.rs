use std::collections::HashSet;
use std::io::{self, Read};

struct Maze {
    n: i32,
    marks: Vec<usize>,
}

impl Maze {
    fn drift(&self, x: i32, y: i32, t: usize) -> (i32, i32) {
        let k = (self.marks[(x * self.n + y) as usize] + t) % 4;
        let nx = x + [0, 0, 1, -1][k];
        let ny = y + [1, -1, 0, 0][k];
        (nx.clamp(0, self.n - 1), ny.clamp(0, self.n - 1))
    }

    fn solve(&self) -> String {
        let (mut x, mut y) = (0, 0);
        let (mut gx, mut gy) = (self.n - 1, self.n - 1);
        let mut seen = HashSet::new();
        for t in 0..=100 {
            if x == gx && y == gy {
                return format!("Get the treasure! At step {}.", t);
            }
            if !seen.insert((x, y, gx, gy, t % 4)) {
                return format!("Impossible. At step {}.", t);
            }
            (x, y) = self.drift(x, y, t);
            if (gx - x).abs() > (gy - y).abs() {
                x += (gx - x).signum();
            } else {
                y += (gy - y).signum();
            }
        }
        "Not sure.".to_string()
    }
}

fn main() {
    let mut s = String::new();
    io::stdin().read_to_string(&mut s).unwrap();
    let mut w = s.split_whitespace();
    let mut case = 0;
    loop {
        let n: i32 = w.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let mut marks = vec![];
        for _ in 0..n {
            marks.extend(w.next().unwrap().chars().map(|c| "EWSN".find(c).unwrap()));
        }
        case += 1;
        println!("Case {}:\n{}\n", case, Maze { n, marks }.solve());
    }
}
