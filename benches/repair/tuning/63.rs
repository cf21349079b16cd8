use std::collections::HashMap;
use std::io::{stdin, Read};

struct Maze {
    n: usize,
    marks: Vec<usize>,
}

impl Maze {
    fn shift(&self, (r, c): (usize, usize), way: usize) -> (usize, usize) {
        match way {
            0 => (r, (c + 1).min(self.n - 1)),
            1 => (r, (c - 1).max(0)),
            2 => ((r + 1).min(self.n - 1), c),
            _ => (r.saturating_sub(1), c),
        }
    }

    fn drift(&self, at: (usize, usize), time: usize) -> (usize, usize) {
        self.shift(at, (self.marks[at.0 * self.n + at.1] + time) % 4)
    }

    fn answer(&self) -> String {
        let mut her = (0, 0);
        let mut gem = (self.n - 1, self.n - 1);
        let mut first = HashMap::new();
        for time in 0..=100 {
            if her == gem {
                return format!("Get the treasure! At step {}.", time);
            }
            if first.insert((her, gem, time % 4), time).is_some() {
                return format!("Impossible. At step {}.", time);
            }
            her = self.drift(her, time);
            if her != gem {
                let way = if her.1.abs_diff(gem.1) >= her.0.abs_diff(gem.0) {
                    if gem.1 > her.1 { 0 } else { 1 }
                } else if gem.0 > her.0 {
                    2
                } else {
                    3
                };
                her = self.shift(her, way);
            }
            gem = self.drift(gem, time);
        }
        "Not sure.".into()
    }
}

fn main() {
    let mut all = String::new();
    stdin().read_to_string(&mut all).unwrap();
    let mut words = all.split_whitespace();
    let mut number = 0;
    while let Some(n) = words.next().and_then(|w| w.parse().ok()).filter(|&n| n > 0) {
        let marks = words.by_ref().take(n).flat_map(str::chars).map(|c| "EWSN".find(c).unwrap()).collect();
        number += 1;
        println!("Case {}:\n{}\n", number, Maze { n, marks }.answer());
    }
}
