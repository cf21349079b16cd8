use std::collections::BTreeMap;
use std::io::{read_to_string, stdin};

const WAYS: [[i32; 2]; 4] = [[0, 1], [0, -1], [1, 0], [-1, 0]];

enum End {
    Caught(usize),
    Loop(usize),
    Unknown,
}

fn plus(p: [i32; 2], way: usize, n: i32) -> [i32; 2] {
    let q = [p[0] + WAYS[way][0], p[1] + WAYS[way][1]];
    if q.iter().all(|v| (0..n).contains(v)) { q } else { p }
}

fn length(p: [i32; 2], q: [i32; 2]) -> i32 {
    let (a, b) = ((p[0] - q[0]).abs(), (p[1] - q[1]).abs());
    (a + b) * (a + b)
}

fn simulate(n: i32, marks: &[usize]) -> End {
    let mut a = [0, 0];
    let mut b = [n - 1, n - 1];
    let mut times = BTreeMap::new();
    for t in 0..=100 {
        if a == b {
            return End::Caught(t + 1);
        }
        if times.insert((a, b, t % 4), t).is_some() {
            return End::Loop(t);
        }
        let from = plus(a, (marks[(a[0] * n + a[1]) as usize] + t) % 4, n);
        a = from;
        for way in [0, 1, 3, 2] {
            let to = plus(from, way, n);
            if length(to, b) < length(a, b) {
                a = to;
            }
        }
        b = plus(b, (marks[(b[0] * n + b[1]) as usize] + t) % 4, n);
    }
    End::Unknown
}

fn main() {
    let all = read_to_string(stdin()).unwrap();
    let mut words = all.split_whitespace();
    let mut index = 1;
    while let Ok(n @ 1..) = words.next().unwrap().parse::<i32>() {
        let letters: String = words.by_ref().take(n as usize).collect();
        let marks: Vec<usize> = letters.chars().filter_map(|c| "EWSN".find(c)).collect();
        println!("Case {}:", index);
        match simulate(n, &marks) {
            End::Caught(t) => println!("Get the treasure! At step {}.\n", t),
            End::Loop(t) => println!("Impossible. At step {}.\n", t),
            End::Unknown => println!("Not sure.\n"),
        }
        index += 1;
    }
}
