//! Reads the cause and the line of a fault from standard error: a sanitizer's report, an exception
//! or a panic.

use super::languages::{self, own_line};
use super::pattern;
use crate::diagnose::finding::{CodeFault, Finding, Kind};
use crate::diagnose::thresholds::MOST_FAULTS;

/// Signs that a sanitizer's frame is not in the solution.
const LIBRARIES: &str = "/usr/include /include/c++/ libsanitizer compiler-rt sysdeps csu/ nptl/ \
    stdlib/ libstdc++ <null> <unknown";

/// Why a program stopped, in whichever language it is.
pub(crate) fn cause(stderr: &str) -> Option<Finding> {
    let exception = || languages::ALL.iter().find_map(|language| (language.exception)(stderr));
    sanitizer_faults(stderr).into_iter().next().or_else(exception)
}

/// The faults that sanitizers report, one for each line, and those out of bounds first.
pub(crate) fn sanitizer_faults(stderr: &str) -> Vec<Finding> {
    let libraries = Vec::from_iter(LIBRARIES.split(' '));
    let (address, stack, frame) = (
        pattern(" 0x[0-9a-f]+"),
        pattern(r"(?m)(^ +#\d+ .*\n)+"),
        pattern(r"(?m) (\S+?):(\d+)(?::\d+)?$"),
    );
    let mut faults = Vec::new();
    for found in pattern(r"(?m)^(.*):(\d+):\d+: runtime error: (.*)").captures_iter(stderr) {
        // Addresses change from run to run, and tell a contestant nothing.
        let words = address.replace_all(&found[3], "").into_owned();
        let is_index =
            ["out of bounds", "insufficient space"].iter().any(|sign| words.contains(sign));
        let fault = if is_index { CodeFault::BadIndex(words) } else { CodeFault::Undefined(words) };
        let line = own_line(&found, &libraries);
        faults.extend(line.map(|_| Finding { line, ..fault.into() }));
    }
    for report in stderr.split("ERROR: AddressSanitizer: ").skip(1).take(100) {
        let name = report.split([' ', '\n', ':']).next().unwrap_or_default();
        // The first stack is that of the fault.
        let stack = stack.find(report).map_or("", |stack| stack.as_str());
        let line = frame.captures_iter(stack).find_map(|frame| own_line(&frame, &libraries));
        let is_write = report.lines().take(3).any(|line| line.contains("WRITE "));
        let fault = match name {
            "ABRT" if stderr.contains("operator[]") => CodeFault::BadContainerIndex,
            // Any other abort has told its own cause, and a division by 0 is in the list above.
            "ABRT" | "FPE" => continue,
            "stack-overflow" => CodeFault::OutOfStack,
            _ => CodeFault::BadAccess { is_write, name: name.into() },
        };
        faults.push(Finding { line, ..fault.into() });
    }
    let is_lesser =
        |fault: &Finding| matches!(fault.kind, Kind::CodeFault(CodeFault::Undefined(_)));
    faults.sort_by_key(|fault| (is_lesser(fault), fault.line.unwrap_or(usize::MAX)));
    let mut lines = std::collections::HashSet::new();
    faults.retain(|fault| lines.insert(fault.line));
    faults.truncate(MOST_FAULTS);
    faults
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Part;

    #[test]
    fn the_solutions_own_line_is_found_below_a_library() {
        let java = "Exception in thread \"main\" java.util.NoSuchElementException\n\
                    \tat java.base/java.util.Scanner.next(Scanner.java:1478)\n\tat Main.main(a \
                    b.java:12)\n";
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n  \
                      File \"a.py\", line 4, in f\n  File \"/usr/lib/python3/x.py\", line 70, in \
                      g\nKeyError: 3\n";
        let rust = "\nthread 'main' (7) panicked at a.rs:5:9:\nindex out of bounds\nnote: run \
            with\n";
        let java_8 = "Exception in thread \"main\" java.lang.NullPointerException\n\
                      \tat java.util.HashMap.put(HashMap.java:612)\n\tat \
                      Main$State.<init>(<a>.java:7)\n";
        for (stderr, part, line, words) in [
            (java_8, Part::Crash, 7, "`NullPointerException`"),
            (
                "  File \"<a>.py\", line 2, in f\n  File \"<frozen os>\", line 9\nNameError: x",
                Part::Crash,
                2,
                "NameError",
            ),
            (java, Part::Input, 12, "`NoSuchElementException`"),
            (
                "  File \"a.py\", line 3, in f\n  File \"C:\\Python38\\lib\\random.py\", line 290, \
                 in choice\nIndexError: empty",
                Part::Memory,
                3,
                "IndexError",
            ),
            (&java.replace("\"main\"", "\"Thread-0\""), Part::Input, 12, "NoSuchElement"),
            (python, Part::Crash, 4, "`KeyError: 3`"),
            (rust, Part::Memory, 5, "`index out of bounds`"),
        ] {
            let (finding, text) =
                cause(stderr).map(|found| (found.clone(), found.told().text.to_string())).unwrap();
            assert_eq!((finding.part(), finding.line), (part, Some(line)));
            assert!(text.contains(words), "{text}");
        }
        assert!(cause("debug: 5\n").is_none());
    }

    #[test]
    fn a_fault_out_of_bounds_comes_before_an_overflow() {
        let stderr = "a.c:3:9: runtime error: signed integer overflow: 2 * 2147483647\n\
                      ==1==ERROR: AddressSanitizer: stack-buffer-overflow on address 0x1\n\
                      WRITE of size 31 at 0x1 thread T0\n    \
                      #0 0x2 in scanf ../../src/libsanitizer/x.inc:342\n    #1 0x3 in main \
                      /tmp/a.c:8\n\n    \
                      #0 0x4 in main /tmp/a.c:1\n";
        let faults = sanitizer_faults(stderr);
        assert!(faults.iter().map(|fault| fault.line).eq([Some(8), Some(3)]));
        assert!(matches!(
            faults[0].kind,
            Kind::CodeFault(CodeFault::BadAccess { is_write: true, .. })
        ));
    }
}
