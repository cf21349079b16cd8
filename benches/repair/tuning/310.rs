use std::io::{self, Read};

fn main() {
    let mut all = String::new();
    io::stdin().read_to_string(&mut all).unwrap();
    let mut it = all.split_ascii_whitespace();
    let mut no = 0;
    loop {
        let n: i32 = it.next().unwrap().parse().unwrap();
        if n == 0 {
            return;
        }
        let mut marks = Vec::new();
        for _ in 0..n {
            marks.extend(it.next().unwrap().chars().map(|c| "EWSN".find(c).unwrap()));
        }
        let drift = |p: i32, t: usize| {
            let q = p + [1, -1, n, -n][(marks[p as usize] + t) % 4];
            if q < 0 || q >= n * n { p } else { q }
        };
        no += 1;
        println!("Case {}:", no);
        let (mut s, mut g, mut t) = (0, n * n - 1, 0);
        let mut log = vec![];
        loop {
            if s == g {
                println!("Get the treasure! At step {}.", t);
                break;
            } else if log.contains(&(s, g, t % 4)) {
                println!("Impossible. At step {}.", t);
                break;
            } else if t == 100 {
                println!("Not sure.");
                break;
            }
            log.push((s, g, t % 4));
            s = drift(s, t);
            let (dr, dc) = (g / n - s / n, g % n - s % n);
            s += if dr.abs() > dc.abs() { n * dr.signum() } else { dc.signum() };
            g = drift(g, t);
            t += 1;
        }
        println!();
    }
}
