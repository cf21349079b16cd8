use std::collections::HashMap;
use std::io::{self, Read};

#[derive(Hash, PartialEq, Eq, Clone, Copy)]
struct Pos {
    x: i32,
    y: i32,
}

fn shift(p: Pos, c: char, n: i32) -> Pos {
    match c {
        'E' if p.y < n => Pos { y: p.y + 1, ..p },
        'W' if p.y > 1 => Pos { y: p.y - 1, ..p },
        'S' if p.x < n => Pos { x: p.x + 1, ..p },
        'N' if p.x > 1 => Pos { x: p.x - 1, ..p },
        _ => p,
    }
}

fn dist(a: Pos, b: Pos) -> i32 {
    (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
}

fn main() {
    let mut buf = String::new();
    io::stdin().read_to_string(&mut buf).unwrap();
    let mut iter = buf.split_whitespace();
    let cycle = ['E', 'W', 'S', 'N'];
    let mut cnt = 0;
    'cases: loop {
        let n: i32 = iter.next().unwrap().parse().unwrap();
        if n == 0 {
            return;
        }
        let mut map = HashMap::new();
        for x in 1..=n {
            for (y, c) in (1..).zip(iter.next().unwrap().chars()) {
                map.insert(Pos { x, y }, cycle.iter().position(|&d| d == c).unwrap());
            }
        }
        cnt += 1;
        println!("Case {}:", cnt);
        let mut s = Pos { x: 1, y: 1 };
        let mut g = Pos { x: n, y: n };
        let mut vis = HashMap::new();
        for step in 0..=100usize {
            if s == g {
                println!("Get the treasure! At step {}.\n", step);
                continue 'cases;
            }
            if vis.insert((s, g, step), true).is_some() {
                println!("Impossible. At step {}.\n", step);
                continue 'cases;
            }
            let mid = shift(s, cycle[(map[&s] + step) % 4], n);
            s = mid;
            for c in "EWNS".chars() {
                if dist(shift(mid, c, n), g) < dist(s, g) {
                    s = shift(mid, c, n);
                }
            }
            g = shift(g, cycle[(map[&g] + step) % 4], n);
        }
        println!("Not sure.\n");
    }
}
