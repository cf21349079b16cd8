use std::collections::BTreeSet;
use std::io::*;

fn blow(g: &[Vec<u8>], r: usize, c: usize, t: usize) -> (usize, usize) {
    let last = g.len() - 1;
    let k = b"EWSN".iter().position(|&m| m == g[r][c]).unwrap();
    match (k + t) % 4 {
        0 => (r, (c + 1).min(last)),
        1 => (r, c.saturating_sub(1)),
        2 => ((r + 1).min(last), c),
        _ => (r.saturating_sub(1), c),
    }
}

fn solve(g: &[Vec<u8>]) -> String {
    let (mut r, mut c) = (0, 0);
    let (mut tr, mut tc) = (g.len() - 1, g.len() - 1);
    let mut seen = BTreeSet::new();
    for t in 0..101 {
        if c == tc {
            return format!("Get the treasure! At step {t}.");
        }
        if !seen.insert([r, c, tr, tc, t % 4]) {
            return format!("Impossible. At step {t}.");
        }
        (r, c) = blow(g, r, c, t);
        if r.abs_diff(tr) > c.abs_diff(tc) {
            r = if r < tr { r + 1 } else { r - 1 };
        } else if c != tc {
            c = if c < tc { c + 1 } else { c - 1 };
        }
        (tr, tc) = blow(g, tr, tc, t);
    }
    "Not sure.".into()
}

fn main() {
    let all = read_to_string(stdin()).unwrap();
    let mut words = all.split_ascii_whitespace();
    let mut case = 0;
    while let Some(Ok(n @ 1..)) = words.next().map(str::parse::<usize>) {
        let g: Vec<Vec<u8>> = words.by_ref().take(n).map(|w| w.bytes().collect()).collect();
        case += 1;
        println!("Case {case}:\n{}\n", solve(&g));
    }
}
