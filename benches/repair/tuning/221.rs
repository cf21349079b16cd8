use std::io::{self, BufRead};

fn flow(m: &Vec<Vec<usize>>, r: &mut usize, c: &mut usize, t: usize) {
    let n = m.len();
    let k = (m[*r][*c] + t) % 4;
    if k == 0 && *c + 1 < n {
        *c += 1;
    } else if k == 1 && *c > 0 {
        *c -= 1;
    } else if k == 2 && *r + 1 < n {
        *r += 1;
    } else if k == 3 && *r > 1 {
        *r -= 1;
    }
}

fn main() {
    let stdin = io::stdin();
    let mut lines = stdin.lock().lines().map(|l| l.unwrap().trim().to_string()).filter(|l| !l.is_empty());
    let mut no = 1;
    let mut old = Vec::new();
    loop {
        let n: usize = lines.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let mut m = Vec::new();
        for _ in 0..n {
            m.push(lines.next().unwrap().chars().map(|ch| "EWSN".find(ch).unwrap()).collect());
        }
        let (mut r, mut c, mut gr, mut gc) = (0, 0, n - 1, n - 1);
        let mut text = String::from("Not sure.");
        for t in 0..101 {
            if r == gr && c == gc {
                text = format!("Get the treasure! At step {}.", t);
            }
            if old.contains(&[r, c, gr, gc, t % 4]) {
                text = format!("Impossible. At step {}.", t);
                break;
            }
            old.push([r, c, gr, gc, t % 4]);
            flow(&m, &mut r, &mut c, t);
            if r.abs_diff(gr) > c.abs_diff(gc) {
                if r < gr { r += 1 } else { r -= 1 }
            } else if c < gc {
                c += 1;
            } else if c > gc {
                c -= 1;
            }
            flow(&m, &mut gr, &mut gc, t);
        }
        println!("Case {}:", no);
        println!("{}", text);
        println!();
        no += 1;
    }
}
