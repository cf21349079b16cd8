//! Careless keys for a state, written as a solution would write them.

/// Packs Saya's row and column and the treasure's into one number.
pub type Key = Box<dyn Fn([i32; 4]) -> i32>;

/// Orders in which solutions list the four coordinates.
const ORDERS: [[usize; 4]; 4] = [[0, 1, 2, 3], [2, 3, 0, 1], [1, 0, 3, 2], [3, 2, 1, 0]];

/// One coordinate loses its high bits, or two are merged into one.
pub fn lost_bits() -> Vec<Key> {
    let mut keys: Vec<Key> = Vec::new();
    for field in 0..4 {
        for modulus in [1, 8, 10, 16] {
            keys.push(Box::new(move |mut state| {
                state[field] %= modulus;
                packed(state, 64)
            }));
        }
        for other in 0..field {
            for merge in [|a, b| a + b, |a, b| a ^ b, |a, b| a * b] {
                keys.push(Box::new(move |mut state| {
                    (state[field], state[other]) = (merge(state[field], state[other]), 0);
                    packed(state, 101)
                }));
            }
        }
    }
    keys
}

/// Each coordinate is given too little room, and carries into its neighbour.
pub fn narrow_fields() -> Vec<Key> {
    let mut keys: Vec<Key> = Vec::new();
    for base in [10, 15, 16, 20, 25, 26, 28, 29] {
        keys.extend(in_each_order(move |state| packed(state, base)));
    }
    for base in [10, 16] {
        keys.extend(in_each_order(move |[a, b, c, d]| (a * base + b) << 16 | (c * base + d)));
    }
    keys
}

/// Each cell is numbered soundly, but the number is given too little room.
pub fn narrow_cells() -> Vec<Key> {
    let mut keys: Vec<Key> = Vec::new();
    for width in [30, 31, 32, 100] {
        let cells = move |[a, b, c, d]: [i32; 4]| (a * width + b, c * width + d);
        for room in [100, 256, 512, 1000] {
            if room < 30 * width {
                keys.extend(in_each_order(move |state| cells(state).0 * room + cells(state).1));
            }
        }
        keys.extend(in_each_order(move |state| cells(state).0 % 256 * 256 + cells(state).1 % 256));
    }
    keys
}

/// Coordinates are written side by side as digits: row 1, column 12 reads like row 11, column 2.
pub fn joined_digits() -> Vec<Key> {
    let join = |left: i32, right: i32| left * if right < 10 { 10 } else { 100 } + right;
    let mut keys: Vec<Key> = Vec::new();
    for first in [0, 1] {
        let counted = move |state: [i32; 4]| state.map(|line| line - 1 + first);
        keys.extend(in_each_order(move |state| counted(state).into_iter().fold(1, join)));
        keys.push(Box::new(move |state| {
            let [a, b, c, d] = counted(state);
            join(join(1, a), b) << 16 | join(join(1, c), d)
        }));
    }
    keys
}

pub fn packed(state: [i32; 4], base: i32) -> i32 {
    state.into_iter().fold(0, |key, line| key * base + line)
}

pub fn in_each_order(key: impl Fn([i32; 4]) -> i32 + Copy + 'static) -> [Key; 4] {
    ORDERS.map(|order| Box::new(move |state: [i32; 4]| key(order.map(|field| state[field]))) as Key)
}
