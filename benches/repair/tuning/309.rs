use std::collections::HashMap;
use std::io::{stdin, Read};

#[derive(Default)]
struct World {
    rows: Vec<Vec<usize>>,
    time: usize,
    seen: HashMap<[usize; 5], bool>,
}

impl World {
    fn load(&mut self, rows: &[&str]) {
        self.rows = rows.iter().map(|r| r.chars().map(|c| "EWSN".find(c).unwrap()).collect()).collect();
        self.seen.clear();
    }

    fn push(&self, r: &mut usize, c: &mut usize) {
        let last = self.rows.len() - 1;
        match (self.rows[*r][*c] + self.time) % 4 {
            0 => *c = last.min(*c + 1),
            1 => *c = c.saturating_sub(1),
            2 => *r = last.min(*r + 1),
            _ => *r = r.saturating_sub(1),
        }
    }

    fn play(&mut self) -> String {
        let (mut r, mut c) = (0usize, 0usize);
        let (mut y, mut x) = (self.rows.len() - 1, self.rows.len() - 1);
        while self.time <= 100 {
            if r.abs_diff(y) + c.abs_diff(x) <= 1 {
                return format!("Get the treasure! At step {}.", self.time);
            }
            if self.seen.insert([r, c, y, x, self.time % 4], true).is_some() {
                return format!("Impossible. At step {}.", self.time);
            }
            self.push(&mut r, &mut c);
            if r.abs_diff(y) > c.abs_diff(x) {
                if r < y { r += 1 } else { r -= 1 }
            } else if c != x {
                if c < x { c += 1 } else { c -= 1 }
            }
            self.push(&mut y, &mut x);
            self.time += 1;
        }
        "Not sure.".into()
    }
}

fn main() {
    let mut s = String::new();
    stdin().read_to_string(&mut s).unwrap();
    let w: Vec<&str> = s.split_whitespace().collect();
    let (mut i, mut k, mut world) = (0, 0, World::default());
    while w[i] != "0" {
        let n: usize = w[i].parse().unwrap();
        world.load(&w[i + 1..=i + n]);
        i += n + 1;
        k += 1;
        println!("Case {}:\n{}\n", k, world.play());
    }
}
