use std::io::Read;

const LIMIT: usize = 1000;
const STEPS: [(isize, isize); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

enum End {
    Caught(usize),
    Loop(usize),
    Unknown,
}

fn chase(marks: &Vec<Vec<usize>>) -> End {
    let n = marks.len() as isize;
    let drift = |(x, y): (isize, isize), t: usize| {
        let (dx, dy) = STEPS[(marks[x as usize][y as usize] + t) % 4];
        ((x + dx).clamp(0, n - 1), (y + dy).clamp(0, n - 1))
    };
    let mut me = (0, 0);
    let mut it = (n - 1, n - 1);
    let mut past = Vec::new();
    let mut t = 0;
    while t <= LIMIT {
        if me == it {
            return End::Caught(t);
        }
        if past.contains(&(me, it, t % 4)) {
            return End::Loop(t);
        }
        past.push((me, it, t % 4));
        me = drift(me, t);
        let (gx, gy) = (it.0 - me.0, it.1 - me.1);
        if gy.abs() >= gx.abs() {
            me.1 += gy.signum();
        } else {
            me.0 += gx.signum();
        }
        it = drift(it, t);
        t += 1;
    }
    End::Unknown
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut tokens = input.split_whitespace();
    let mut number = 0;
    loop {
        let n: usize = tokens.next().unwrap_or("0").parse().unwrap();
        if n == 0 {
            return;
        }
        let mut marks = vec![];
        for _ in 0..n {
            marks.push(tokens.next().unwrap().chars().map(|m| "EWSN".find(m).unwrap()).collect());
        }
        number += 1;
        println!("Case {}:", number);
        match chase(&marks) {
            End::Caught(t) => println!("Get the treasure! At step {}.\n", t),
            End::Loop(t) => println!("Impossible. At step {}.\n", t),
            End::Unknown => println!("Not sure.\n"),
        }
    }
}
