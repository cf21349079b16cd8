//! Holds a solution's own log against the true chase.
//!
//! The log is one line for each time: `@ TIME SAYA_ROW SAYA_COLUMN TREASURE_ROW TREASURE_COLUMN`.

use crate::diagnose::finding::{Finding, Log};
use crate::diagnose::judge::Trial;
use crate::problem::chase::State;
use crate::rules::Part;
use crate::{Cell, Chase, Turn};

type LogLine = [i32; 5];

/// `None` if the solution logged nothing of the failing case. So far, `part` is blamed.
pub(super) fn read(trial: &Trial, part: Part) -> Option<Finding> {
    let lines: Vec<LogLine> =
        String::from_utf8_lossy(&trial.run.stderr).lines().filter_map(parsed).collect();
    let chases: Vec<&[LogLine]> = lines.chunk_by(|a, b| a[0] < b[0]).collect();
    // The start of a long log is lost, so cases are counted from its end.
    let logged =
        chases[(chases.len() + trial.case()).checked_sub(trial.right().len())?..].first()?;
    let turns: Vec<Turn> = Chase::new(trial.maze()).collect();
    let start = State::start(trial.maze().size());
    let truth: Vec<State> = [start].into_iter().chain(turns.iter().map(|turn| turn.next)).collect();

    // Cells may be counted from 0 or 1, and a line printed before or after the moves of its time.
    let is_from_0 = logged.iter().any(|line| line[1..].contains(&0))
        && !logged[0][3..].contains(&start.treasure.row);
    let bases = if is_from_0 { [1, 0] } else { [0, 1] };
    let readings = [0, -1, 1].into_iter().flat_map(|shift| bases.map(|base| (shift, base)));
    let (agreeing, lines) = readings
        .filter_map(|(shift, base)| {
            let line = |&[time, a, b, c, d]: &LogLine| {
                let cells = [Cell::new(a + base, b + base), Cell::new(c + base, d + base)];
                Some((usize::try_from(time + shift).ok()?, cells))
            };
            let lines: Vec<(usize, [Cell; 2])> = logged.iter().map(line).collect::<Option<_>>()?;
            let agrees = |(time, cells): &&(usize, [Cell; 2])| {
                truth.get(*time).is_some_and(|state| [state.saya, state.treasure] == *cells)
            };
            Some((lines.iter().take_while(agrees).count(), lines))
        })
        .reduce(|best, next| if next.0 > best.0 { next } else { best })?;

    let Some(&(time, logged)) = lines.get(agreeing).filter(|&&(time, _)| time < truth.len()) else {
        return Some(Log::Agrees { part, until: lines[..agreeing].last()?.0 as u64 }.into());
    };
    let turn = time.checked_sub(1).map(|before| turns[before]);
    Some(Log::Parts { time: time as u64, logged, right: truth[time], turn }.into())
}

/// The numbers on a line of a log, however they are set apart. `None` for any other line.
pub fn numbers(line: &str) -> Option<Vec<i32>> {
    let words =
        line.trim_start().strip_prefix('@')?.split(|c: char| c != '-' && !c.is_ascii_digit());
    // An unsigned coordinate that went below 0 becomes negative again.
    Some(words.filter_map(|word| Some(word.parse::<i128>().ok()? as i32)).collect())
}

fn parsed(line: &str) -> Option<LogLine> {
    let line = LogLine::try_from(numbers(line)?).ok()?;
    // They are kept small enough to be squared.
    Some(line.map(|number| number.clamp(-9999, 9999)))
}
