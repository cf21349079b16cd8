use std::collections::HashSet;
use std::io::Read;

fn slide(m: &[Vec<i32>], p: &mut [i32; 2], t: i32) {
    let k = (m[p[0] as usize][p[1] as usize] + t) % 4;
    let axis = if k < 2 { 1 } else { 0 };
    let to = p[axis] + if k % 2 == 0 { 1 } else { -1 };
    if to >= 0 && to < m.len() as i32 {
        p[axis] = to;
    }
}

fn report(m: &[Vec<i32>]) -> String {
    let n = m.len() as i32;
    let mut girl = [0, 0];
    let mut gem = [n - 1, n - 1];
    let mut states = HashSet::new();
    let mut t = 0;
    while t <= 100 {
        if girl == gem {
            return format!("Get the treasure! At step {}.", t);
        }
        if !states.insert((girl, gem, t % 4)) {
            return format!("Impossible. At step {}.", t);
        }
        slide(m, &mut girl, t);
        let down = gem[0] - girl[0];
        let right = gem[1] - girl[1];
        if down.abs() >= right.abs() {
            girl[0] += down.signum();
        } else {
            girl[1] += right.signum();
        }
        slide(m, &mut gem, t);
        t += 1;
    }
    String::from("Not sure.")
}

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut stack: Vec<&str> = input.split_whitespace().rev().collect();
    let mut case = 1;
    loop {
        let n: usize = stack.pop().unwrap().parse().unwrap();
        if n == 0 {
            break;
        }
        let rows = stack.split_off(stack.len() - n);
        let m: Vec<Vec<i32>> = rows.iter().map(|row| row.chars().map(|c| "EWSN".find(c).unwrap() as i32).collect()).collect();
        println!("Case {}:\n{}\n", case, report(&m));
        case += 1;
    }
}
