use std::collections::HashSet;
use std::io::Read;

struct Maze {
    n: i32,
    marks: Vec<i32>,
}

impl Maze {
    fn has(&self, p: [i32; 2]) -> bool {
        p.iter().all(|v| (0..self.n).contains(v))
    }

    fn drift(&self, p: [i32; 2], t: i32) -> [i32; 2] {
        let d = [[0, 1], [0, -1], [1, 0], [-1, 0]][((self.marks[(p[0] * self.n + p[1]) as usize] + t) % 4) as usize];
        let q = [p[0] + d[0], p[1] + d[1]];
        if self.has(q) { q } else { p }
    }

    fn walk(&self, p: [i32; 2], goal: [i32; 2]) -> [i32; 2] {
        let mut best = (i32::MAX, p);
        for d in [[0, 0], [0, 1], [0, -1], [-1, 0], [1, 0]] {
            let q = [p[0] + d[0], p[1] + d[1]];
            let far: i32 = (0..2).map(|i| (q[i] - goal[i])).sum();
            if self.has(q) && far < best.0 {
                best = (far, q);
            }
        }
        best.1
    }
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace();
    for case in 1.. {
        let n: i32 = words.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let marks = words.by_ref().take(n as usize).flat_map(|w| w.chars()).map(|c| "EWSN".find(c).unwrap() as i32).collect();
        let maze = Maze { n, marks };
        let (mut a, mut b) = ([0, 0], [n - 1, n - 1]);
        let mut seen = HashSet::new();
        let mut verdict = String::from("Not sure.");
        for t in 0..=100 {
            if a == b {
                verdict = format!("Get the treasure! At step {t}.");
                break;
            }
            if !seen.insert((a, b, t % 4)) {
                verdict = format!("Impossible. At step {t}.");
                break;
            }
            a = maze.walk(maze.drift(a, t), b);
            b = maze.drift(b, t);
        }
        println!("Case {case}:\n{verdict}\n");
    }
}
