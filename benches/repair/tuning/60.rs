use std::collections::HashSet;
use std::io::Read;

fn slide(p: (i32, i32), d: usize, n: i32) -> (i32, i32) {
    let (dr, dc) = [(0, 1), (0, -1), (1, 0), (-1, 0)][d];
    ((p.0 + dr).clamp(0, n - 1), (p.1 + dc).clamp(0, n - 1))
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut it = text.split_whitespace();
    let mut seen = HashSet::new();
    let mut case = 0;
    loop {
        let n: i32 = it.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let grid: Vec<Vec<usize>> = (0..n)
            .map(|_| it.next().unwrap().chars().map(|c| "EWSN".find(c).unwrap()).collect())
            .collect();
        case += 1;
        let (mut a, mut b) = ((0, 0), (n - 1, n - 1));
        let mut answer = String::from("Not sure.");
        for t in 0..=100usize {
            if a == b {
                answer = format!("Get the treasure! At step {}.", t);
                break;
            }
            if !seen.insert((a, b, t % 4)) {
                answer = format!("Impossible. At step {}.", t);
                break;
            }
            a = slide(a, (grid[a.0 as usize][a.1 as usize] + t) % 4, n);
            let far = |p: (i32, i32)| (p.0 - b.0).pow(2) + (p.1 - b.1).pow(2);
            let mut best = a;
            for d in [0, 1, 3, 2] {
                if far(slide(a, d, n)) < far(best) {
                    best = slide(a, d, n);
                }
            }
            a = best;
            b = slide(b, (grid[b.0 as usize][b.1 as usize] + t) % 4, n);
        }
        println!("Case {}:\n{}\n", case, answer);
    }
}
