//! Reads the cause and the line of a fault from standard error: a sanitizer's report, an exception
//! or a panic.

use regex_lite::{Captures, Regex};

use super::Finding;
use crate::format::{cut_at_space, visible};
use crate::part::Part;

/// A sanitizer goes on after some faults, and the later ones mostly follow from those.
const MOST_FAULTS: usize = 3;

/// Exceptions that come from reading what is not there, or not a number.
const MISREADS: [&str; 7] = [
    "EOFError",
    "StopIteration",
    "invalid literal for int",
    "InputMismatchException",
    "NoSuchElementException",
    "NumberFormatException",
    "ParseIntError",
];

/// What a sanitizer found on one line.
pub struct Fault {
    pub(crate) finding: Finding,
    /// It touches memory that is not its own, which can explain any wrong answer.
    pub(crate) is_out_of_bounds: bool,
}

/// The faults that sanitizers report, one for each line, and those out of bounds first.
pub fn sanitizer_faults(stderr: &str) -> Vec<Fault> {
    let fault = |line: Option<usize>, is_out_of_bounds: bool, cause: String| {
        let brief =
            if is_out_of_bounds { "It goes out of bounds" } else { "It has undefined behaviour" };
        let finding = Finding::new(Part::Memory, format!("{brief}: {cause}."));
        Fault { finding: finding.on_line(line), is_out_of_bounds }
    };
    let (address, stack, frame) = (
        pattern(" 0x[0-9a-f]+"),
        pattern(r"(?m)(^ +#\d+ .*\n)+"),
        pattern(r"(?m) (\S+?):(\d+)(?::\d+)?$"),
    );
    let mut faults = Vec::new();
    for found in pattern(r"(?m)^(.*):(\d+):\d+: runtime error: (.*)").captures_iter(stderr) {
        let is_out_of_bounds =
            ["out of bounds", "insufficient space"].iter().any(|words| found[3].contains(words));
        // Addresses change from run to run, and tell a contestant nothing.
        let cause = quoted(&address.replace_all(&found[3], ""));
        faults.extend(own_line(&found).map(|line| fault(Some(line), is_out_of_bounds, cause)));
    }
    for report in stderr.split("ERROR: AddressSanitizer: ").skip(1).take(100) {
        let kind = report.split([' ', '\n', ':']).next().unwrap_or_default();
        // The first stack is that of the fault.
        let stack = stack.find(report).map_or("", |stack| stack.as_str());
        let line = frame.captures_iter(stack).find_map(|frame| own_line(&frame));
        let access = if report.lines().take(3).any(|line| line.contains("WRITE ")) {
            "a write"
        } else {
            "a read"
        };
        faults.extend(match kind {
            "ABRT" if stderr.contains("operator[]") => {
                Some(fault(line, true, "an index lies outside a vector or a string".into()))
            }
            // Any other abort has told its own cause, and a division by 0 is in the list above.
            "ABRT" | "FPE" => None,
            "stack-overflow" => Some(Fault {
                finding: Finding::new(
                    Part::Memory,
                    "It runs out of stack: look for endless recursion, or a huge local array.",
                )
                .on_line(line),
                is_out_of_bounds: true,
            }),
            _ => Some(fault(
                line,
                true,
                format!("{access}, which the sanitizer calls {}", quoted(kind)),
            )),
        });
    }
    faults.sort_by_key(|fault| (!fault.is_out_of_bounds, fault.finding.line.unwrap_or(usize::MAX)));
    let mut lines = std::collections::HashSet::new();
    faults.retain(|fault| lines.insert(fault.finding.line));
    faults.truncate(MOST_FAULTS);
    faults
}

/// What Python, Java or Rust says as it stops.
pub(super) fn exception(stderr: &str) -> Option<Finding> {
    let frames = |frame: &str| -> Vec<usize> {
        pattern(frame).captures_iter(stderr).filter_map(|frame| own_line(&frame)).collect()
    };
    let (cause, line) = if let Some(java) =
        pattern(r#"Exception in thread "\w+" (?:java\.\w+\.)?(.*)"#).captures(stderr)
    {
        (java.get(1)?.as_str(), frames(r"\tat (\S*)\(.*:(\d+)\)").first().copied())
    } else if let Some(rust) = pattern(r"panicked at (.*):(\d+):\d+:\n(.*)").captures(stderr) {
        (rust.get(3)?.as_str(), own_line(&rust))
    } else {
        let python = frames(r#"  File "(.*)", line (\d+)"#);
        (stderr.trim_end().lines().last()?, Some(*python.last()?))
    };
    let part =
        if MISREADS.iter().any(|name| cause.contains(name)) { Part::Input } else { Part::Memory };
    let name = quoted(cause.split(':').next()?);
    Some(
        Finding::new(part, format!("It stops with `{}`.", quoted(cause)))
            .on_line(line)
            .briefly(format!("It stops with {name}")),
    )
}

/// The line of a frame that has a place and a line, unless that place is in a library.
fn own_line(frame: &Captures) -> Option<usize> {
    let libraries = [
        "/usr/include",
        "/include/c++/",
        "/lib/python",
        "\\Lib\\",
        "java.base/",
        "/rustc/",
        "libsanitizer",
        "compiler-rt",
        "sysdeps",
        "csu/",
        "nptl/",
        "stdlib/",
        "libstdc++",
        "<",
    ];
    frame[2].parse().ok().filter(|_| !libraries.iter().any(|library| frame[1].contains(library)))
}

fn quoted(text: &str) -> String {
    cut_at_space(&visible(text.trim().as_bytes()), 110)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solutions_own_line_is_found_below_a_library() {
        let java = "Exception in thread \"main\" java.util.NoSuchElementException\n\
                    \tat java.base/java.util.Scanner.next(Scanner.java:1478)\n\tat Main.main(a b.java:12)\n";
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n  \
                      File \"a.py\", line 4, in f\n  File \"/usr/lib/python3/x.py\", line 70, in g\nKeyError: 3\n";
        let rust =
            "\nthread 'main' (7) panicked at a.rs:5:9:\nindex out of bounds\nnote: run with\n";
        for (stderr, part, line, cause) in [
            (java, Part::Input, 12, "`NoSuchElementException`"),
            (python, Part::Memory, 4, "`KeyError: 3`"),
            (rust, Part::Memory, 5, "`index out of bounds`"),
        ] {
            let finding = exception(stderr).unwrap();
            assert!(
                (finding.part, finding.line) == (part, Some(line)) && finding.text.contains(cause),
                "{}",
                finding.text
            );
        }
        assert!(exception("debug: 5\n").is_none());
    }

    #[test]
    fn a_fault_out_of_bounds_comes_before_an_overflow() {
        let stderr = "a.c:3:9: runtime error: signed integer overflow: 2 * 2147483647\n\
                      ==1==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x1\n\
                      WRITE of size 31 at 0x1 thread T0\n    \
                      #0 0x2 in scanf ../../src/libsanitizer/x.inc:342\n    #1 0x3 in main /tmp/a.c:8\n\n    \
                      #0 0x4 in main /tmp/a.c:1\n";
        let faults = sanitizer_faults(stderr);
        assert!(
            faults
                .iter()
                .map(|fault| (fault.finding.line, fault.is_out_of_bounds))
                .eq([(Some(8), true), (Some(3), false)])
        );
        assert!(faults[0].finding.text.contains("a write"));
    }
}
