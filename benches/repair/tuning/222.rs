use std::collections::BTreeSet;
use std::io::Read;

#[derive(Clone, Copy)]
enum Way {
    East,
    West,
    South,
    North,
}

const WAYS: [Way; 4] = [Way::East, Way::West, Way::South, Way::North];

fn go(p: (i32, i32), way: Way, n: i32) -> (i32, i32) {
    let q = match way {
        Way::East => (p.0, p.1 + 1),
        Way::West => (p.0, p.1 - 1),
        Way::South => (p.0 + 1, p.1),
        Way::North => (p.0 - 1, p.1),
    };
    if (0..n).contains(&q.0) && (0..n).contains(&q.1) { q } else { p }
}

fn main() {
    let mut all = String::new();
    std::io::stdin().read_to_string(&mut all).unwrap();
    let mut it = all.split_whitespace();
    for case in 1.. {
        let n: i32 = it.next().unwrap().parse().unwrap();
        if n == 0 {
            return;
        }
        let marks: Vec<Vec<usize>> =
            (0..n).map(|_| it.next().unwrap().chars().map(|c| "EWSN".find(c).unwrap()).collect()).collect();
        let mut hero = (0, 0);
        let mut loot = (n - 1, n - 1);
        let mut visited = BTreeSet::new();
        let mut t = 0;
        let result = loop {
            if hero == loot {
                break format!("Get the treasure! At step {t}.");
            }
            if !visited.insert((hero, loot, t % 4)) {
                break format!("Impossible. At step {t}.");
            }
            if t == 100 {
                break "Not sure.".into();
            }
            let under = |p: (i32, i32)| WAYS[marks[p.0 as usize][p.1 as usize]];
            hero = go(hero, under(hero), n);
            let (dr, dc) = (loot.0 - hero.0, loot.1 - hero.1);
            if dr.abs() > dc.abs() {
                hero.0 += dr.signum();
            } else {
                hero.1 += dc.signum();
            }
            loot = go(loot, under(loot), n);
            t += 1;
        };
        println!("Case {case}:\n{result}\n");
    }
}
