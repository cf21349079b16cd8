use std::collections::BTreeSet;
use std::io::Read;

type P = (i32, i32);
const WAY: [P; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn inside(p: P, n: i32) -> bool {
    p.0 >= 0 && p.1 >= 0 && p.0 < n && p.1 < n
}

fn blow(g: &[String], p: P, t: usize) -> P {
    let letter = g[p.0 as usize].as_bytes()[p.1 as usize] as char;
    let d = WAY[("EWSN".find(letter).unwrap() + t) % 4];
    let q = (p.0 + d.0, p.1 + d.1);
    if inside(q, g.len() as i32) { q } else { p }
}

fn walk(p: P, goal: P, n: i32) -> P {
    let mut best = p;
    let mut least = i32::MAX;
    for d in [(0, 1), (0, -1), (-1, 0), (1, 0)] {
        let q = (p.0 + d.0, p.1 + d.1);
        let far = (q.0 - goal.0) * (q.0 - goal.0) + (q.1 - goal.1) * (q.1 - goal.1);
        if inside(q, n) && far < least {
            least = far;
            best = q;
        }
    }
    best
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_whitespace().map(String::from);
    for case in 1.. {
        let n: i32 = words.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let g: Vec<String> = (0..n).map(|_| words.next().unwrap()).collect();
        let mut a: P = (0, 0);
        let mut b: P = (n - 1, n - 1);
        let mut old = BTreeSet::new();
        let mut said = String::from("Not sure.");
        for t in 0..=100 {
            if a == b {
                said = format!("Get the treasure! At step {t}.");
                break;
            }
            if !old.insert((a, b, t % 4)) {
                said = format!("Impossible. At step {t}.");
                break;
            }
            a = blow(&g, a, t);
            b = blow(&g, b, t);
            a = walk(a, b, n);
        }
        println!("Case {case}:\n{said}\n");
    }
}
