//! Findings on output that is not in the judge's form. Cases are counted from 1.

use super::Strength::Observed;
use super::chase::wrong_limit;
use super::{Part, Told};
use crate::format::{clipped, counted, visible};

/// Each `line` is as the solution printed it. `differs` has the first character that is wrong, if
/// the line has one there, and the right one.
#[derive(Clone)]
pub(crate) enum Form {
    Spacing,
    LastBlankLine,
    ByteOrderMark,
    Empty,
    PrintsNothing,
    EndsBefore { case: usize, size: usize, is_saved: bool },
    Surplus { line: String, cases: usize, is_saved: bool },
    NoAnswer { case: usize },
    SeveralAnswers { case: usize },
    LostAtTheLimit { step: u64 },
    Extra { line: String },
    CaseNumber { line: String, case: usize },
    NegativeStep { line: String },
    OutOfPlace { line: String },
    Misspelled { line: String, right: String, differs: Option<(Option<char>, char)> },
}

const FORM: &str = "Each case must print `Case k:`, one line of answer and a blank line.";

impl Form {
    pub(super) fn told(&self) -> Told {
        let input = |code, brief: &str| Told::new(code, Part::Input, Observed, brief.into());
        let output = |code, brief: &str| Told::new(code, Part::Output, Observed, brief.into());
        let spacing = |code, fault: &str| {
            output(code, "The answers are right, but the white space is not").then(fault.into())
        };
        match self {
            Self::Spacing => spacing("white-space", FORM),
            Self::LastBlankLine => {
                spacing("last-blank-line", "One blank line follows every answer, the last one too.")
            }
            Self::ByteOrderMark => {
                spacing("byte-order-mark", "The output starts with a byte-order mark.")
            }
            Self::Empty => output("empty-output", "The output is empty"),
            Self::PrintsNothing => output("prints-nothing", "It prints nothing")
                .then("Read from standard input and write to standard output, not files.".into()),
            Self::EndsBefore { case, size, is_saved } => {
                let or = if *is_saved {
                    ", or the program crashed, or it was given another input"
                } else {
                    ""
                };
                input("stops-reading", "It stops reading too soon")
                    .in_full(format!(
                        "It stops reading too soon{or}. Read whole cases until the size is 0."
                    ))
                    .shown_by(format!("Its output ends before case {case}, which has N = {size}."))
            }
            Self::Surplus { line, cases, is_saved } => {
                let (line, cases) = (quoted(line), counted(cases, "case"));
                let told = input("reads-past-the-end", "It goes on after the last case")
                    .then("Stop when the size is 0, and read exactly N rows.".into())
                    .shown_by(format!("It prints {line} after the input's {cases}."));
                if *is_saved { told.then("Or was it given another input?".into()) } else { told }
            }
            Self::NoAnswer { case } => output("missing-answer", "It leaves out an answer")
                .in_full(format!("It prints no answer for case {case}. {FORM}")),
            Self::SeveralAnswers { case } => output(
                "several-answers",
                "It prints several answers for one case",
            )
            .in_full(format!(
                "It prints more than one answer for case {case}. End the chase at the first."
            )),
            Self::LostAtTheLimit { step } => wrong_limit("lost-at-limit").shown_by(format!(
                "Only chases that last to step {step} or more get no answer, or several."
            )),
            Self::Extra { line } => output("extra-line", "It prints a line that is no answer")
                .in_full(format!("It prints {}, which is no answer. {FORM}", quoted(line)))
                .then("Debug output belongs on standard error.".into()),
            Self::CaseNumber { line, case } => {
                output("case-number", "It numbers the cases wrongly")
                    .in_full(format!("It prints {} where `Case {case}:` should be.", quoted(line)))
                    .then("Count the cases from 1.".into())
            }
            Self::NegativeStep { line } => output("negative-step", "It prints a step below 0")
                .in_full(format!("It prints {}, but steps are counted from 0.", quoted(line))),
            Self::OutOfPlace { line } => {
                output("misplaced-line", "It prints a line out of its place")
                    .in_full(format!("It prints {} out of its place. {FORM}", quoted(line)))
            }
            Self::Misspelled { line, right, differs } => {
                let told = output("misspelled", "It misspells a line").in_full(format!(
                    "{} is misspelled. The judge expects `{right}`.",
                    quoted(line)
                ));
                let Some((own, wanted)) = *differs else { return told };
                told.then(match own.map(|own| (u32::from(own), quoted(&own.to_string()))) {
                    None => format!("It ends before the `{wanted}`."),
                    Some((..0x80, own)) => format!("It has {own} in place of `{wanted}`."),
                    Some((number, own)) => {
                        format!("Its {own} (U+{number:04X}) is not the plain ASCII `{wanted}`.")
                    }
                })
            }
        }
    }
}

fn quoted(line: &str) -> String {
    format!("`{}`", clipped(&visible(line.as_bytes()), 60))
}
