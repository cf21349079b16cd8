use std::io::{self, BufRead};

#[derive(Clone, Copy, PartialEq)]
struct Spot {
    row: i64,
    col: i64,
}

fn moved(s: Spot, mark: u8, n: i64) -> Spot {
    let to = match mark {
        b'E' => Spot { col: s.col + 1, ..s },
        b'W' => Spot { col: s.col - 1, ..s },
        b'S' => Spot { row: s.row + 1, ..s },
        _ => Spot { row: s.row + 1, ..s },
    };
    if to.row < 0 || to.col < 0 || to.row >= n || to.col >= n { s } else { to }
}

fn apart(a: Spot, b: Spot) -> i64 {
    (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col)
}

fn main() {
    let stdin = io::stdin();
    let mut lines = stdin.lock().lines().map(|l| l.unwrap().trim().to_string()).filter(|l| !l.is_empty());
    let mut case = 0;
    loop {
        let n: i64 = lines.next().unwrap().parse().unwrap();
        if n == 0 {
            return;
        }
        let mut maze: Vec<Vec<u8>> = (0..n).map(|_| lines.next().unwrap().into_bytes()).collect();
        case += 1;
        println!("Case {}:", case);
        let mut me = Spot { row: 0, col: 0 };
        let mut it = Spot { row: n - 1, col: n - 1 };
        let mut past = Vec::new();
        for step in 0.. {
            if me == it {
                println!("Get the treasure! At step {}.", step);
                break;
            } else if past.contains(&(me, it, step % 4)) {
                println!("Impossible! At step {}.", step);
                break;
            } else if step == 100 {
                println!("Not sure.");
                break;
            }
            past.push((me, it, step % 4));
            let start = moved(me, maze[me.row as usize][me.col as usize], n);
            me = start;
            for &mark in b"EWNS" {
                if apart(moved(start, mark, n), it) < apart(me, it) {
                    me = moved(start, mark, n);
                }
            }
            it = moved(it, maze[it.row as usize][it.col as usize], n);
            for mark in maze.iter_mut().flatten() {
                *mark = match *mark {
                    b'E' => b'W',
                    b'W' => b'S',
                    b'S' => b'N',
                    _ => b'E',
                };
            }
        }
        println!();
    }
}
