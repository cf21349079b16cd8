use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut tokens = input.split_whitespace();
    let mut k = 0;
    while let Some(token) = tokens.next() {
        let n: usize = token.parse().unwrap();
        if n == 0 {
            break;
        }
        let rows: Vec<&[u8]> = tokens.by_ref().take(n).map(|row| row.as_bytes()).collect();
        let wind = |r: usize, c: usize, t: usize| -> (usize, usize) {
            let base = b"EWSN".iter().position(|&m| m == rows[r][c]).unwrap();
            match (base + t) % 4 {
                0 if c + 1 < n => (r, c + 1),
                1 if c > 0 => (r, c - 1),
                2 if r + 1 < n => (r + 1, c),
                3 if r > 0 => (r - 1, c),
                _ => (r, c),
            }
        };
        let (mut r, mut c, mut tr, mut tc) = (0, 0, n - 1, n - 1);
        let mut path = vec![];
        let mut result = "Not sure.".to_string();
        for t in 0..=100 {
            if r == tr && c == tc {
                result = format!("Get the treasure! At step {}.", t);
                break;
            }
            let now = [r, c, tr, tc, t % 4];
            if t >= 4 && path[t - 4] == now {
                result = format!("Impossible. At step {}.", t);
                break;
            }
            path.push(now);
            (r, c) = wind(r, c, t);
            if r.abs_diff(tr) > c.abs_diff(tc) {
                r = if tr > r { r + 1 } else { r - 1 };
            } else if c != tc {
                c = if tc > c { c + 1 } else { c - 1 };
            }
            (tr, tc) = wind(tr, tc, t);
        }
        k += 1;
        println!("Case {}:", k);
        println!("{}", result);
        println!();
    }
}
