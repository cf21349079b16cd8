use std::io::BufRead;

fn drifted(m: &Vec<Vec<usize>>, x: i32, y: i32, t: usize) -> (i32, i32) {
    let (dx, dy) = [(0, 1), (0, -1), (1, 0), (-1, 0)][(m[x as usize][y as usize] + t) % 4];
    let range = 0..m.len() as i32;
    if range.contains(&(x + dx)) && range.contains(&(y + dy)) { (x + dx, y + dy) } else { (x, y) }
}

fn answer(m: &Vec<Vec<usize>>) -> String {
    let (mut x, mut y) = (0, 0);
    let (mut p, mut q) = (m.len() as i32 - 1, m.len() as i32 - 1);
    let mut log = Vec::new();
    for t in 0..=100 {
        if x == p && y == q {
            return format!("Get the treasure! At step {}.", t);
        }
        if log.contains(&[x, y, p, q, t as i32 % 4]) {
            return format!("Impossible. At step {}.", t);
        }
        log.push([x, y, p, q, t as i32 % 4]);
        let (np, nq) = drifted(m, p, q, t);
        (x, y) = drifted(m, x, y, t);
        if (p - x).abs() > (q - y).abs() {
            x += (p - x).signum();
        } else {
            y += (q - y).signum();
        }
    }
    "Not sure.".to_string()
}

fn main() {
    let lines: Vec<String> = std::io::stdin().lock().lines().flatten().filter(|l| l.trim() != "").collect();
    let (mut i, mut c) = (0, 0);
    while lines[i].trim() != "0" {
        let n: usize = lines[i].trim().parse().unwrap();
        let m = lines[i + 1..=i + n].iter().map(|l| l.trim().chars().map(|ch| "EWSN".find(ch).unwrap()).collect()).collect();
        c += 1;
        println!("Case {}:\n{}\n", c, answer(&m));
        i += n + 1;
    }
}
