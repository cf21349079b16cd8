use std::collections::HashMap;

fn pushed(rows: &[&[u8]], [r, c]: [i64; 2], t: i64) -> [i64; 2] {
    let start = match rows[r as usize][c as usize] {
        b'E' => 0,
        b'W' => 1,
        b'S' => 2,
        _ => 3,
    };
    let to = [[r, c + 1], [r, c - 1], [r + 1, c], [r - 1, c]][((start + t) % 4) as usize];
    if to.iter().all(|&v| v >= 0 && v < rows.len() as i64) { to } else { [r, c] }
}

fn chase(rows: &[&[u8]]) {
    let n = rows.len() as i64;
    let mut s = [0, 0];
    let mut e = [n - 1, n - 1];
    let mut when = HashMap::new();
    for t in 0..=100 {
        if s == e {
            println!("Get the treasure! At step {}.", t);
            return;
        }
        if when.insert((s, e, t % 4), t).is_some() {
            println!("Impossible. At step {}.", t);
            return;
        }
        s = pushed(rows, s, t);
        if s == e && t < 100 {
            println!("Get the treasure! At step {}.", t + 1);
            return;
        }
        let k = if (s[0] - e[0]).abs() > (s[1] - e[1]).abs() { 0 } else { 1 };
        s[k] += (e[k] - s[k]).signum();
        e = pushed(rows, e, t);
    }
    println!("Not sure.");
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (mut i, mut case) = (0, 1);
    while words[i] != "0" {
        let n: usize = words[i].parse().unwrap();
        let rows: Vec<&[u8]> = words[i + 1..=i + n].iter().map(|w| w.as_bytes()).collect();
        println!("Case {}:", case);
        chase(&rows);
        println!();
        i += n + 1;
        case += 1;
    }
}
