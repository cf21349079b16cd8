use std::collections::HashSet;
use std::io::{self, BufRead};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Pos(i32, i32);

impl Pos {
    fn go(self, d: char, n: i32) -> Pos {
        let p = match d {
            'E' => Pos(self.0, self.1 + 1),
            'W' => Pos(self.0, self.1 - 1),
            'S' => Pos(self.0 + 1, self.1),
            _ => Pos(self.0 - 1, self.1),
        };
        if (0..n).contains(&p.0) && (0..n).contains(&p.1) { p } else { self }
    }
    fn d2(self, o: Pos) -> i32 {
        (self.0 - o.0) * (self.0 - o.0) + (self.1 - o.1) * (self.1 - o.1)
    }
}

fn turn(grid: &mut Vec<Vec<char>>) {
    for m in grid.iter_mut().flatten() {
        *m = match *m { 'E' => 'W', 'W' => 'S', 'S' => 'N', _ => 'E' };
    }
}

fn main() {
    let mut lines = io::stdin().lock().lines().map(|l| l.unwrap()).filter(|l| !l.trim().is_empty());
    let mut id = 1;
    loop {
        let n: i32 = lines.next().unwrap().trim().parse().unwrap();
        if n == 0 { break; }
        let mut grid: Vec<Vec<char>> = (0..n).map(|_| lines.next().unwrap().trim().chars().collect()).collect();
        let mut a = Pos(0, 0);
        let mut b = Pos(n - 1, n - 1);
        let mut text = String::from("Not sure.");
        for t in 0..=100 {
            let mut states = HashSet::new();
            if a == b {
                text = format!("Get the treasure! At step {}.", t);
                break;
            }
            if states.contains(&(a, b, t % 4)) {
                text = format!("Impossible. At step {}.", t);
                break;
            }
            states.insert((a, b, t % 4));
            let from = a.go(grid[a.0 as usize][a.1 as usize], n);
            a = from;
            for d in "EWNS".chars() {
                if from.go(d, n).d2(b) < a.d2(b) { a = from.go(d, n); }
            }
            turn(&mut grid);
            b = b.go(grid[b.0 as usize][b.1 as usize], n);
        }
        println!("Case {}:", id);
        println!("{}", text);
        println!();
        id += 1;
    }
}
