use std::collections::HashSet;
use std::io::Read;

const STEPS: [(i64, i64); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

struct Maze {
    n: i64,
    marks: [[usize; 30]; 30],
}

impl Maze {
    fn step(&self, p: (i64, i64), k: usize) -> (i64, i64) {
        let q = (p.0 + STEPS[k].0, p.1 + STEPS[k].1);
        if (0..self.n).contains(&q.0) && (0..self.n).contains(&q.1) { q } else { p }
    }

    fn carry(&self, p: (i64, i64), t: usize) -> (i64, i64) {
        self.step(p, (self.marks[p.0 as usize][p.1 as usize] + t) % 4)
    }

    fn play(&self) -> Option<(bool, usize)> {
        let mut a = (0, 0);
        let mut b = (self.n - 1, self.n - 1);
        let mut old = HashSet::new();
        for t in 0..=100 {
            if a == b || !old.insert((a, b, t % 4)) {
                return Some((a == b, t));
            }
            let from = self.carry(a, t);
            let far = |p: (i64, i64)| (p.0 - b.0) * (p.0 - b.0) + (p.1 - b.1) * (p.1 - b.1);
            a = from;
            for k in [0, 1, 3, 2] {
                if far(self.step(from, k)) < far(a) {
                    a = self.step(from, k);
                }
            }
            b = self.carry(b, t);
        }
        None
    }
}

fn main() {
    let mut all = String::new();
    std::io::stdin().read_to_string(&mut all).unwrap();
    let mut tokens = all.split_whitespace();
    let mut id = 1;
    while let Some(n) = tokens.next().and_then(|s| s.parse::<usize>().ok()).filter(|&n| n > 0) {
        let mut maze = Maze { n: n as i64, marks: [[0; 30]; 30] };
        for i in 0..n {
            for (j, ch) in tokens.next().unwrap().chars().enumerate() {
                maze.marks[j][i] = "EWSN".find(ch).unwrap();
            }
        }
        println!("Case {}:", id);
        match maze.play() {
            Some((true, t)) => println!("Get the treasure! At step {}.", t),
            Some((false, t)) => println!("Impossible. At step {}.", t),
            None => println!("Not sure."),
        }
        println!();
        id += 1;
    }
}
