use std::io::{self, Read};

use fairytale::{FormatError, Maze, ReadError, Reader, validate};
use proptest::prelude::*;

use crate::support::{any_maze, mazes_in, seeded};

/// Gives its bytes at most `piece` at a time.
struct Pieces<'a> {
    bytes: &'a [u8],
    piece: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.piece);
        self.bytes.read(&mut buffer[..length])
    }
}

fn fault(source: impl Read) -> FormatError {
    match Reader::new(source).find_map(Result::err) {
        Some(ReadError::Format(error)) => error,
        other => panic!("expected a format error, got {other:?}"),
    }
}

fn warnings(bytes: &[u8]) -> Vec<String> {
    let mut reader = Reader::new(bytes);
    assert_eq!(reader.by_ref().map(Result::unwrap).collect::<Vec<_>>(), ["EW/WN".parse().unwrap()]);
    reader.take_warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn errors_give_the_place_and_the_cause() {
    for (input, place, cause) in [
        (&b"2\r\nEW\r\nW\x07\r\n"[..], (1, 3, 2), r"found `\u{7}`"),
        (b"2\rEW\rW\xff\r", (1, 3, 2), r"found `\xFF`"),
        ("\u{feff}x\n\u{3000}2 EＷ".as_bytes(), (1, 2, 5), "found `Ｗ`"),
        ("\u{feff}-1".as_bytes(), (1, 1, 1), "found `-1`"),
        ("２\nEW\nWN\n".as_bytes(), (1, 1, 1), "found `２`"),
        (b"2\nE W\nW\nN\n", (1, 3, 2), "found 1 on this line"),
        (b"2\nE W\nW N E\n0\n", (1, 3, 5), "found 3 on this line"),
        (b"3\nE W S E\nW S\nE W S\n", (1, 2, 8), "found 4 on this line"),
        (b"3\nE WS\n", (1, 2, 3), "a single mark"),
        (b"1 E 4097\n", (2, 1, 5), "at most 4096"),
        (b"1\nE\n\x1a1\nE\n0\n", (2, 3, 2), "nothing after Ctrl-Z"),
        (b"1\nE\nCase 2\n1\nE\n0\n", (2, 3, 1), "found `Case`"),
        (b"e w\nw n\n2\nEW\nWN\n0\n", (1, 1, 1), "found `e`"),
        (b"only a title\n", (1, 2, 1), "the end of the input"),
    ] {
        let error = fault(input);
        assert_eq!((error.case(), error.line(), error.column()), place, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn columns_stay_right_far_along_one_line() {
    let input = "1\u{3000}E ".repeat(20_000) + "1 X";
    let error = fault(input.as_bytes());
    assert_eq!((error.case(), error.line(), error.column()), (20_001, 1, 80_003));
}

#[test]
fn endless_input_meets_a_limit() {
    assert!(fault(io::repeat(0)).to_string().contains("a word of at most 16384 bytes"));
    assert!(fault(b"2 ".chain(io::repeat(b'E'))).to_string().contains("a word of at most 16384"));
    assert!(
        fault(b"title".chain(io::repeat(b' ')))
            .to_string()
            .contains("a heading line of at most 16384")
    );
}

#[test]
fn a_hundred_headings_are_the_most() {
    let input = |headings| "title\n".repeat(headings) + "2 EW WN 0";
    assert_eq!(
        warnings(input(100).as_bytes()),
        ["line 1: skipped the heading `title` and 99 more heading lines"]
    );
    assert!(fault(input(101).as_bytes()).to_string().contains("at most 100 heading lines"));
}

#[test]
fn no_prefix_hides_a_maze_in_the_headings() {
    let prefixes: [&[u8]; 9] = [
        b"Input: ",
        b"> ",
        b"\xA1\xA1",
        b"\xA1\x40",
        b"\xA0",
        b"\xCA\xE4\xC8\xEB",
        b"L7: ",
        b"\x1b[32m",
        "输入：".as_bytes(),
    ];
    let mazes = ["1\nE", "1\nS", "2\nWE\nWE", "2\nE W\nW N", "3\nNEW\nSEE\nNEW", "２\nＥＷ\nＷＮ"];
    for (prefix, maze) in prefixes.into_iter().flat_map(|prefix| mazes.map(|maze| (prefix, maze))) {
        // A colour code ends in a small letter, which would be part of a small word.
        let lower = (!prefix.ends_with(b"m")).then(|| maze.to_lowercase());
        for text in [maze.into(), maze.replace('\n', " ")].into_iter().chain(lower) {
            let lines = text.lines().flat_map(|line| [prefix, line.as_bytes(), b"\n"]);
            let input = lines.chain([&b"2 EW WN 0"[..]]).collect::<Vec<_>>().concat();
            let hint = fault(&input[..]).hint().unwrap().to_owned();
            assert!(hint.contains("part of a maze"), "{}: {hint}", input.escape_ascii());
        }
    }
    assert_eq!(fault(&b"rows: EWS NNE\n1 E 0"[..]).column(), 7);
    assert_eq!(fault(&b"in \xA3\xB1 \xA3\xC5\n1 E 0"[..]).line(), 1);
}

#[test]
fn usual_headings_are_no_mazes() {
    for heading in [
        "Sample Input 1 (N = 5)",
        "Time limit: 1s, memory limit: 64 MB",
        "时间限制: 1 s",
        "Saya's test, in which we see a NEW maze",
        "The N×N maze of test 30",
        "```en",
        "TEST CASES 2",
    ] {
        assert_eq!(mazes_in(format!("{heading}\n2 EW WN 0").as_bytes()).len(), 1, "{heading}");
    }
}

#[test]
fn a_time_limit_in_gbk_is_a_heading() {
    assert_eq!(mazes_in(b"\xCA\xB1\xBC\xE4\xCF\xDE\xD6\xC6: 1 s\n2 EW WN 0").len(), 1);
}

#[test]
fn utf16_without_its_mark_is_named() {
    for text in ["2\r\nEW\r\nWN\r\n0\r\n", "Sample\n1 E 0"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let error = fault(&Vec::from_iter(text.encode_utf16().flat_map(order))[..]);
            assert!(error.hint().unwrap().contains("no byte-order mark"), "{error}");
        }
    }
}

#[test]
fn line_numbers_are_told_from_a_count_of_cases() {
    let hint = |input: &str| fault(input.as_bytes()).hint().unwrap().to_owned();
    for input in ["1 2\n2 EW\n", "     1\t1\n     2\tE\n", "1: 2\n2: EW\n", "1\n2\n3\n2\nEW\n"] {
        assert!(hint(input).contains("line numbers"), "{input}");
    }
    for input in ["1\n2\nEW\nWN\n0\n", "1 2\nEW\nWN\n", "1 2 EW WN\n0"] {
        assert!(hint(input).contains("number of cases"), "{input}");
    }
}

#[test]
fn the_largest_maze_is_read() {
    let input = format!("4096\n{}0\n", ("E".repeat(4096) + "\n").repeat(4096));
    assert_eq!(mazes_in(input.as_bytes())[0].size(), Maze::MAX_SIZE);
}

#[test]
fn what_is_skipped_is_named() {
    assert_eq!(
        warnings(b"\xd1\xf9\xc0\xfd 1\n2 EW WN 0"),
        [r"line 1: skipped the heading `\xD1\xF9\xC0\xFD 1`"]
    );
    assert_eq!(warnings(b"2 EW WN\x1a\n"), ["line 2: the input ends without its closing 0"]);
    assert!(
        warnings(b"```text\n2 EW WN 0\n```\n")[1].starts_with("line 3: skipped everything after")
    );
    assert!(warnings(b"```\n2 EW WN\n```\n")[1].starts_with("line 3: the closing 0 is missing"));
    assert_eq!(warnings(b"2 E W WN 0\x1a\x1a\n"), [""; 0]);
}

#[test]
fn nothing_is_read_beyond_what_is_needed() {
    struct Blocks;
    impl Read for Blocks {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this read would block");
        }
    }
    for typed in ["1\nE\n", "1\rE\r", "2\nE W\nW N\n"] {
        assert!(Reader::new(typed.as_bytes().chain(Blocks)).next().unwrap().is_ok());
    }
    assert_eq!(Reader::new(b"0\r\n".chain(Blocks)).stop_at_zero(true).count(), 0);
    assert_eq!(Reader::new(b"1 E 0 x".chain(Blocks)).count(), 1);
}

#[test]
fn the_strict_format_allows_one_blank_line_and_nothing_else() {
    assert_eq!(validate(&b"1\nE\n\n2\nEW\nWN\n\n0\n"[..]).unwrap(), 2);
    for (input, line, column) in [
        ("", 1, 1),
        ("\n1\nE\n0\n", 1, 1),
        ("1\nE\n\n\n0\n", 4, 1),
        ("1\n\nE\n0\n", 2, 1),
        ("01\nE\n0\n", 1, 1),
        ("31\n", 1, 1),
        ("1 \nE\n0\n", 1, 2),
        ("2\nEw\nWN\n0\n", 2, 2),
        ("2\nEWS\nWN\n0\n", 2, 3),
        ("1\nE\n", 3, 1),
        ("1\nE\n0", 3, 2),
        ("1\nE\n0\n\n", 4, 1),
    ] {
        let Err(ReadError::Format(error)) = validate(input.as_bytes()) else {
            panic!("{input:?} passed");
        };
        assert_eq!((error.line(), error.column()), (line, column), "{input:?}");
    }
}

prop_compose! {
    fn reformatted()(
        mazes in prop::collection::vec(any_maze(6), 1..5),
        line_end in prop::sample::select(&["\n", "\r\n", "\r", "\n\n", "\r\r\n", "\u{85}", "\u{2028}", " "][..]),
        space in prop::sample::select(&[" ", "\t", "\u{a0}", "\u{2009}", "\u{3000}", "\u{200b}"][..]),
        heading in prop::sample::select(&["", "样例输入 1\n", "```\n"][..]),
        [spaced, padded, lower, bom, ctrl_z] in any::<[bool; 5]>(),
        encoding in 0..3,
    ) -> (Vec<Maze>, Vec<u8>) {
        let mut lines = Vec::new();
        for maze in &mazes {
            lines.push(maze.size().to_string());
            let between = if spaced { space } else { "" };
            for row in maze.to_string().lines() {
                lines.push(row.chars().map(String::from).collect::<Vec<_>>().join(between));
            }
        }
        lines.push("0".into());
        let pad = if padded { space } else { "" };
        let mut text: String = lines.iter().map(|line| format!("{pad}{line}{pad}{line_end}")).collect();
        text = format!("{heading}{}", if lower { text.to_lowercase() } else { text });
        if bom || encoding > 0 {
            text.insert(0, '\u{feff}');
        }
        text.extend(ctrl_z.then_some('\u{1a}'));
        let bytes = match encoding {
            0 => text.into_bytes(),
            1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        };
        (mazes, bytes)
    }
}

/// Bytes from the whole range, but mostly ones that take the reader further.
fn junk() -> impl Strategy<Value = Vec<u8>> {
    let likely =
        prop::sample::select(&b"01223EWSNe  \n\n\r\x1a`\0\xef\xbb\xbf\xff\xfe\xc2\xa0"[..]);
    prop::collection::vec(prop_oneof![9 => likely, 1 => any::<u8>()], 0..60)
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_reformatted_file_gives_the_same_mazes((mazes, bytes) in reformatted(), piece in 1..40usize) {
        let read: Vec<_> = Reader::new(Pieces { bytes: &bytes, piece }).map(Result::unwrap).collect();
        prop_assert_eq!(read, mazes);
    }

    #[test]
    fn any_bytes_read_the_same_in_any_pieces(bytes in junk(), piece in 1..8usize) {
        let read = |piece| format!("{:?}", Reader::new(Pieces { bytes: &bytes, piece }).collect::<Vec<_>>());
        prop_assert_eq!(read(piece), read(usize::MAX));
    }

    #[test]
    fn what_is_valid_is_also_readable(maze in any_maze(3), junk in junk(), at in 0..20usize, keep in 0..3usize) {
        let mut bytes = format!("{}\n{maze}\n0\n", maze.size()).into_bytes();
        let at = at % bytes.len();
        bytes.splice(at..at, junk.into_iter().take(keep));
        match validate(&bytes[..]) {
            Ok(cases) => prop_assert_eq!(mazes_in(&bytes).len() as u64, cases),
            Err(error) => prop_assert!(keep > 0 && !error.to_string().contains(char::is_control)),
        }
    }
}
