use std::collections::HashSet;

type P = (i32, i32);

fn pushed(rows: &[&str], p: P, t: i32) -> P {
    let n = rows.len() as i32;
    let k = match rows[p.0 as usize].as_bytes()[p.1 as usize] {
        b'E' => t,
        b'W' => t + 1,
        b'S' => t + 2,
        _ => t + 3,
    } % 4;
    let q = [(p.0, p.1 + 1), (p.0, p.1 - 1), (p.0 + 1, p.1), (p.0 - 1, p.1)][k as usize];
    if q.0.min(q.1) >= 0 && q.0.max(q.1) < n { q } else { p }
}

fn stepped(p: P, goal: P) -> P {
    let (dr, dc) = (goal.0 - p.0, goal.1 - p.1);
    if dr.abs() > dc.abs() { (p.0 + dr.signum(), p.1) } else { (p.0, p.1 + dc.signum()) }
}

fn report(rows: &[&str]) -> String {
    let n = rows.len() as i32;
    let mut saya: P = (0, 0);
    let mut prize: P = (n - 1, n - 1);
    let mut met: HashSet<(P, P, i32)> = HashSet::new();
    for t in 0..=100 {
        if saya == prize {
            return format!("Get the treasure! At step {t}.");
        }
        if met.contains(&(saya, prize, t % 4)) {
            return format!("Impossible. At step {t}.");
        }
        met.insert((saya, prize, t % 4));
        let drifted = pushed(rows, saya, t);
        saya = stepped(saya, prize);
        prize = pushed(rows, prize, t);
    }
    String::from("Not sure.")
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (mut at, mut case) = (0, 0);
    while words[at] != "0" {
        let n: usize = words[at].parse().unwrap();
        case += 1;
        print!("Case {case}:\n{}\n\n", report(&words[at + 1..=at + n]));
        at += n + 1;
    }
}
