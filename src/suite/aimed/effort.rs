//! How far one state is from another.

use crate::generate::cost::distance;
use crate::generate::draft::Places;

/// Where both stand, and the time mod 4.
pub type Spot = (Places, usize);

/// About twice the steps from `now` to `goal`, and more where Saya would not follow.
///
/// Along each diagonal, a step either leaves Saya where she is or takes her two toward the
/// treasure. So she goes nowhere that it has not led her, and cannot wait long for it.
pub fn effort(size: usize, now: Spot, goal: Spot) -> i64 {
    let [(down, down_moves), (across, across_moves)] = [1, -1].map(|slope| {
        let along = |[a, b, c, d]: Places| [a + slope * b, c + slope * d].map(i64::from);
        let ([saya, treasure], [saya_end, treasure_end]) = (along(now.0), along(goal.0));
        let way = (saya_end - saya).signum();
        let detour = (way * saya_end - 1 - (way * treasure).max(way * treasure_end)).max(0);
        ((treasure_end - treasure).abs() + 2 * detour, (saya_end - saya).abs())
    });
    let wait = goal.1 as i64 - now.1 as i64;
    let saya = travel(size, &now.0[..2], &goal.0[..2], 0);
    let treasure = travel(size, &now.0[2..], &goal.0[2..], wait);
    let steps = treasure.max(down).max(across).max(saya / 2);
    let steps = steps + (wait - steps).rem_euclid(4);
    let idle = (steps - down_moves - across_moves).max(0);
    2 * steps + idle + (down + across + saya) / 2
}

/// The fewest moves between two cells that are odd or even as `parity` is. Each move changes the
/// colour on a chessboard, so the wrong parity takes a detour to bump into an edge.
fn travel(size: usize, from: &[i8], to: &[i8], parity: i64) -> i64 {
    let straight = distance(from, to);
    if (straight + parity) % 2 == 0 {
        return straight;
    }
    let to_edge = |&line: &i8| (i64::from(line) - 1).min(size as i64 - i64::from(line));
    straight + 1 + 2 * from.iter().chain(to).map(to_edge).min().unwrap_or(0)
}
