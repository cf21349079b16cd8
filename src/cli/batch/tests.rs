//! Holds the tuned path equal to the plain one, at every instruction level that this machine has.

use std::io::{Cursor, Read, Seek, Write};

use fearless_simd::Level;

use super::block::Block;
use super::*;
use crate::problem::format::decode::streamed;
use crate::problem::format::{case_text, input_text};
use crate::suite::search::Random;
use crate::{Chase, Reader, StepLimit};

const LONG: &[u8] = include_bytes!("../../../tests/data/cases/long.in");

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
        ]
        .into_iter()
        .flatten(),
    );
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

fn random_mazes(count: usize, seed: u64) -> Vec<Maze> {
    let mut random = Random::new(seed, 0);
    let mut maze = || {
        let size = 1 + random.below(Maze::CONTEST_SIZE);
        random.maze(size)
    };
    (0..count).map(|_| maze()).collect()
}

/// Every maze must be found, so that it cannot pass by way of the plain path.
fn assert_lanes_agree(mazes: &[Maze]) {
    let expected: Vec<_> = mazes.iter().map(|maze| Chase::new(maze).outcome()).collect();
    let text = input_text(mazes);
    let spaced = text.replace("E\n", "E \t\n  ").replace('\n', " \n");
    for text in [text.replace('\n', "\r\n"), text.to_lowercase(), spaced, text] {
        for level in levels() {
            let mut block = Block::new(text.len());
            block.fill(|buffer| text.as_bytes().read(buffer)).unwrap();
            block.solve(level, StepLimit::CONTEST);
            let outcomes: Vec<_> =
                block.solved.iter().map(|case| case.outcome(StepLimit::CONTEST)).collect();
            assert!(outcomes == expected, "{level:?}");
        }
    }
}

#[test]
fn lanes_agree_on_every_maze_up_to_3x3() {
    assert_lanes_agree(&(1..=3).flat_map(Maze::every).collect::<Vec<_>>());
}

#[test]
fn lanes_agree_on_larger_mazes() {
    assert_lanes_agree(&random_mazes(5_000, 1));
    let suite = crate::suite(1).unwrap();
    assert_lanes_agree(&suite.iter().flat_map(|test| test.mazes().to_vec()).collect::<Vec<_>>());
}

#[test]
fn lanes_agree_for_every_length_of_a_batch() {
    let mut mazes: Vec<Maze> = Reader::new(LONG).map(Result::unwrap).collect();
    mazes.extend(random_mazes(65, 2));
    (0..=65).for_each(|length| assert_lanes_agree(&mazes[..length]));
}

#[test]
fn any_step_limit_gives_the_plain_answers() {
    let mut mazes: Vec<Maze> = Reader::new(LONG).map(Result::unwrap).collect();
    mazes.extend(random_mazes(200, 6));
    for limit in [0, 1, 12, 99, 100, 101, 127, 300]
        .map(StepLimit::At)
        .into_iter()
        .chain([StepLimit::Unlimited])
    {
        let (rules, format) = (&Rules::default().with_limit(limit).unwrap(), AnswerFormat::Json);
        let solver = Solver { rules, format, stop_at_zero: false, tuning: Tuning::default() };
        let mut out = Vec::new();
        solver.solve(file(input_text(&mazes).as_bytes()), &mut out, drop).unwrap();
        let answer = |(case, maze): (u64, &Maze)| {
            format.answer(case, maze.size(), Chase::with_limit(maze, limit).outcome())
        };
        assert!(out == (1..).zip(&mazes).map(answer).collect::<String>().as_bytes(), "{limit:?}");
    }
}

/// The output, the warnings, and the error with its excerpt.
type Printed = (String, Vec<Warning>, Option<String>);

fn plain(input: &[u8]) -> Printed {
    let (mut reader, mut out, mut error) = (Reader::new(input), String::new(), None);
    for (case, maze) in (1..).zip(&mut reader) {
        match maze {
            Ok(maze) => {
                out += &AnswerFormat::Json.answer(case, maze.size(), Chase::new(&maze).outcome())
            }
            Err(fault) => error = Some(format!("{:?}", Stop::Read(fault))),
        }
    }
    (out, reader.take_warnings(), error)
}

fn tuned(source: Feed, tuning: Tuning) -> Printed {
    let solver = Solver {
        rules: &Rules::default(),
        format: AnswerFormat::Json,
        stop_at_zero: false,
        tuning,
    };
    let (mut out, mut warnings) = (Vec::new(), Vec::new());
    let stop = solver.solve(source, &mut out, |warning| warnings.push(warning)).err();
    (String::from_utf8(out).unwrap(), warnings, stop.map(|stop| format!("{stop:?}")))
}

fn stream(source: impl Read + Send + 'static) -> Feed {
    Feed { stream: streamed(Box::new(source)), file: None }
}

fn file(input: &[u8]) -> Feed {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).unwrap();
    file.rewind().unwrap();
    file.into()
}

fn one_thread(level: Level) -> Tuning {
    Tuning { level, threads: 1, block_size: 1 << 12, threads_after: u64::MAX }
}

/// Cases of each kind that is found, with others among them and text after the end.
fn mixed() -> Vec<u8> {
    let mut random = Random::new(3, 0);
    let [full, ten] = [30, 10].map(|size| case_text(&random.maze(size)));
    let crlf = ten.replace('\n', "\r\n");
    format!(
        "Title\n1\nE\n2\nEW\nWN\n\n{crlf}\r\n2\ne w\nW N\n{full}2 \new \nWn \n 2\t\n\nEE  SW\n1 S 1\nW\n1\r\nN\r1\nS\n0\n1\nE\n"
    )
    .into_bytes()
}

#[test]
fn a_bad_byte_at_any_position_is_told_alike() {
    let input = mixed();
    for at in 0..input.len() {
        // Some share their low bits with a mark or a line end.
        for byte in *b"U\xC5\x05%e* \n\r03E" {
            let mut input = input.clone();
            input[at] = byte;
            let expected = plain(&input);
            for level in levels() {
                assert_eq!(
                    tuned(stream(Cursor::new(input.clone())), one_thread(level)),
                    expected,
                    "{byte} at {at}, {level:?}"
                );
            }
        }
    }
}

#[test]
fn a_buffer_or_the_input_may_end_at_any_position() {
    let input = mixed();
    for at in 0..=input.len() {
        let [head, tail] = [&input[..at], &input[at..]].map(|part| Cursor::new(part.to_vec()));
        for level in levels() {
            assert_eq!(
                tuned(stream(head.clone().chain(tail.clone())), one_thread(level)),
                plain(&input),
                "{at}"
            );
            assert_eq!(tuned(stream(head.clone()), one_thread(level)), plain(&input[..at]), "{at}");
        }
    }
}

#[test]
fn threads_keep_the_order_and_the_line_numbers() {
    let cases: String = random_mazes(500, 4).iter().map(case_text).collect();
    let utf16 = format!("\u{feff}{cases}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let endings =
        ["0\n", "", "0\nmore", "2\nEE\nEX\n"].map(|ending| format!("{cases}{ending}").into_bytes());
    for input in endings.into_iter().chain([utf16]) {
        let expected = plain(&input);
        for (threads, block_size) in
            [(1, 4096), (2, 97), (3, 1000), (8, 30_000), (2, input.len() - 2)]
        {
            let tuning = Tuning { threads, block_size, threads_after: 1, ..Tuning::default() };
            assert!(tuned(file(&input), tuning) == expected, "{threads} {block_size}");
            assert!(
                tuned(stream(Cursor::new(input.clone())), tuning) == expected,
                "{threads} {block_size}"
            );
        }
    }
}

#[test]
fn found_cases_may_lie_far_apart() {
    let large = case_text(&Random::new(5, 0).maze(260));
    let blank = "\n".repeat(70_000);
    let input =
        format!("\n\n2\nEW\nWN\n{large}2\nEE\nEN\n{large}1\nE{blank}1\nE\nX\n").into_bytes();
    assert_eq!(tuned(file(&input), Tuning::default()), plain(&input));
}

#[test]
fn the_blocks_of_a_file_may_meet_at_any_position() {
    let input = mixed();
    let expected = plain(&input);
    for block_size in 1..=input.len() {
        let tuning = Tuning { threads: 2, block_size, threads_after: 1, ..Tuning::default() };
        assert_eq!(tuned(file(&input), tuning), expected, "{block_size}");
    }
}
