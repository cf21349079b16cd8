use std::io::{self, Read, Write};

fn main() {
    let mut s = String::new();
    io::stdin().read_to_string(&mut s).unwrap();
    let mut it = s.split_whitespace();
    let mut out = io::BufWriter::new(io::stdout());
    let mut no = 0;
    while let Some(w) = it.next() {
        let n: i32 = w.parse().unwrap();
        if n == 0 {
            break;
        }
        let g: Vec<&[u8]> = (0..n).map(|_| it.next().unwrap().as_bytes()).collect();
        let blow = |x: i32, y: i32, t: i32| {
            let k = match g[x as usize][y as usize] {
                b'E' => 0,
                b'W' => 1,
                b'S' => 2,
                _ => 3,
            };
            match (k + t) % 4 {
                0 => (x, (y + 1).min(n - 1)),
                1 => (x, (y - 1).max(0)),
                2 => ((x + 1).min(n - 1), y),
                _ => ((x - 1).max(0), y),
            }
        };
        no += 1;
        writeln!(out, "Case {}:", no).unwrap();
        let (mut x, mut y, mut u, mut v) = (0, 0, n - 1, n - 1);
        let mut list = vec![];
        for t in 0.. {
            if t == 101 {
                writeln!(out, "Not sure.").unwrap();
                break;
            } else if x == u && y == v {
                writeln!(out, "Get the treasure! At step {}.", t).unwrap();
                break;
            } else if list.contains(&(x, y, u, v, t % 4)) {
                writeln!(out, "Impossible.").unwrap();
                break;
            }
            list.push((x, y, u, v, t % 4));
            (x, y) = blow(x, y, t);
            if (x - u).abs() > (y - v).abs() {
                x += (u - x).signum();
            } else {
                y += (v - y).signum();
            }
            (u, v) = blow(u, v, t);
        }
        writeln!(out).unwrap();
    }
}
