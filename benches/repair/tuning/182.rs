use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct P {
    r: usize,
    c: usize,
}

fn drift(p: &mut P, maze: &[Vec<usize>], t: usize) {
    match (maze[p.r][p.c] + t) % 4 {
        0 if p.c + 1 < maze.len() => p.c += 1,
        1 if p.c > 0 => p.c -= 1,
        2 if p.r + 1 < maze.len() => p.r += 1,
        3 if p.r > 0 => p.r -= 1,
        _ => {}
    }
}

fn walk(p: &mut P, goal: P) {
    if p.r.abs_diff(goal.r) > p.c.abs_diff(goal.c) {
        if p.r < goal.r { p.r += 1 } else { p.r -= 1 }
    } else if p.c < goal.c {
        p.c += 1;
    } else if p.c > goal.c {
        p.c -= 1;
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    for case in 1.. {
        let n: usize = words.next().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let mut maze = Vec::new();
        for _ in 0..n {
            maze.push(words.next().unwrap().chars().map(|m| "EWSN".find(m).unwrap()).collect::<Vec<_>>());
        }
        let mut saya = P { r: 0, c: 0 };
        let mut gold = P { r: n - 1, c: n - 1 };
        let mut before = BTreeSet::new();
        let mut line = "Not sure.".to_string();
        for t in 0..=100 {
            if saya == gold {
                line = format!("Get the treasure! At step {t}.");
                break;
            }
            if !before.insert((saya, gold, t % 4)) {
                line = format!("Impossible. At step {t}.");
                break;
            }
            drift(&mut saya, &maze, t);
            drift(&mut gold, &maze, t);
        }
        println!("Case {case}:\n{line}\n");
    }
}
