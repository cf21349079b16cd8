use std::collections::BTreeSet;
use std::io::read_to_string;

type P = (i32, i32);

fn drift(g: &[&[u8]], p: P, t: usize) -> P {
    let k = b"EWSN".iter().position(|&m| m == g[p.0 as usize][p.1 as usize]).unwrap();
    let d = [(0, 1), (0, -1), (1, 0), (-1, 0)][(k + t) % 4];
    let last = g.len() as i32 - 1;
    ((p.0 + d.0).clamp(0, last), (p.1 + d.1).clamp(0, last))
}

fn walk(p: P, to: P) -> P {
    let choices = [p, (p.0, p.1 + 1), (p.0, p.1 - 1), (p.0 - 1, p.1)];
    choices.into_iter().min_by_key(|q| (q.0 - to.0).pow(2) + (q.1 - to.1).pow(2)).unwrap()
}

fn main() {
    let text = read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    for case in 1.. {
        let n: usize = words.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let g: Vec<&[u8]> = words.by_ref().take(n).map(str::as_bytes).collect();
        let (mut a, mut b) = ((0, 0), (n as i32 - 1, n as i32 - 1));
        let mut seen = BTreeSet::new();
        let mut line = "Not sure.".to_string();
        for t in 0..=100 {
            if a == b {
                line = format!("Get the treasure! At step {t}.");
                break;
            }
            if !seen.insert((a, b, t % 4)) {
                line = format!("Impossible. At step {t}.");
                break;
            }
            a = walk(drift(&g, a, t), b);
            b = drift(&g, b, t);
        }
        println!("Case {case}:\n{line}\n");
    }
}
