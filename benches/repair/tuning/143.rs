use std::collections::HashMap;

fn walk(p: [i64; 2], k: u8, n: i64) -> [i64; 2] {
    let mut q = p;
    match k {
        0 => q[1] += 1,
        1 => q[1] -= 1,
        2 => q[0] += 1,
        _ => q[0] -= 1,
    }
    if q.iter().all(|&v| v >= 0 && v < n) { q } else { p }
}

fn main() {
    let s = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<&str> = s.split_whitespace().collect();
    let (mut i, mut cas) = (0, 0);
    while v[i] != "0" {
        let n: usize = v[i].parse().unwrap();
        let mut a: Vec<Vec<u8>> = v[i + 1..=i + n]
            .iter()
            .map(|row| row.chars().map(|c| "EWSN".find(c).unwrap() as u8).collect())
            .collect();
        i += n + 1;
        cas += 1;
        let m = n as i64;
        let (mut p, mut q) = ([0, 0], [m - 1, m - 1]);
        let mut first = HashMap::new();
        let mut res = "Not sure.".to_owned();
        for t in 0..=100 {
            if p == q {
                res = format!("Get the treasure! At step {}.", t);
                break;
            }
            if first.insert((p, q, t & 3), t).is_some() {
                res = format!("Impossible. At step {}.", t);
                break;
            }
            p = walk(p, a[p[0] as usize][p[1] as usize], m);
            let options = [p, walk(p, 0, m), walk(p, 1, m), walk(p, 3, m), walk(p, 2, m)];
            p = *options.iter().min_by_key(|o| (o[0] - q[0]).pow(2) + (o[1] - q[1]).pow(2)).unwrap();
            q = walk(q, a[q[0] as usize][q[1] as usize], m);
            for mut row in a.clone() {
                for k in row.iter_mut() {
                    *k = (*k + 1) % 4;
                }
            }
        }
        print!("Case {}:\n{}\n\n", cas, res);
    }
}
