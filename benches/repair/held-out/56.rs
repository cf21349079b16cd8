use std::io::*;

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    let mut it = input.split_ascii_whitespace();
    let mut out = BufWriter::new(stdout());
    let dr = [0i32, 0, 1, -1];
    let dc = [1i32, -1, 0, 0];
    for case in 1.. {
        let n: i32 = it.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let mut g: Vec<usize> = Vec::new();
        for _ in 0..n {
            g.extend(it.next().unwrap().chars().map(|c| "EWSN".find(c).unwrap()));
        }
        let (mut r, mut c, mut tr, mut tc) = (0, 0, n - 1, n - 1);
        let mut past = Vec::new();
        let mut answer = String::from("Not sure.");
        for t in 0..101 {
            if r == tr && c == tc {
                answer = format!("Get the treasure! At step {t}.");
                break;
            }
            if past.contains(&[r, c, tr, tc, t % 4]) {
                answer = format!("Impossible. At step {t}.");
                break;
            }
            past.push([r, c, tr, tc, t % 4]);
            let k = g[(r * n + c) as usize];
            r = (r + dr[k]).clamp(0, n - 1);
            c = (c + dc[k]).clamp(0, n - 1);
            if (tr - r).abs() > (tc - c).abs() {
                r += (tr - r).signum();
            } else {
                c += (tc - c).signum();
            }
            let k = g[(tr * n + tc) as usize];
            tr = (tr + dr[k]).clamp(0, n - 1);
            tc = (tc + dc[k]).clamp(0, n - 1);
            for m in g.iter_mut() {
                *m = (*m + 3) % 4;
            }
        }
        writeln!(out, "Case {case}:\n{answer}\n").unwrap();
    }
}
