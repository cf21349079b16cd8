//! A row for each student, as CSV for Excel and WPS.

use crate::coach::class::{Judged, Results};
use crate::diagnose::finding::on_line;
use crate::diagnose::report::{Hints, megabytes};
use crate::text::{Locale, Text, visible};

/// A longer input or output is only in the saved files.
const LONGEST_EXHIBIT: usize = 1000;

/// A sheet would show a longer number as `2.02E+11`.
const MOST_DIGITS: usize = 11;

const HEADINGS: [Text; 11] = [
    Text::fixed("Student", "学生"),
    Text::fixed("Verdict", "结果"),
    Text::fixed("Tries", "次数"),
    Text::fixed("Hint", "提示"),
    Text::fixed("Failing input", "出错的输入"),
    Text::fixed("Expected", "正确输出"),
    Text::fixed("Got", "实际输出"),
    Text::fixed("Seconds", "时间（秒）"),
    Text::fixed("MB", "内存（MB）"),
    Text::fixed("Same source as", "代码相同的学生"),
    Text::fixed("Last submission", "最后一次提交"),
];

impl Results {
    pub(crate) fn sheet(&self, hints: Hints, locale: Locale) -> Vec<u8> {
        // Without this mark, both programs read the file as GBK.
        let mut sheet = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        let mut rows = vec![HEADINGS.map(|heading| heading.get(locale).to_owned())];
        for (student, twins) in self.class.students.iter().zip(self.twins()) {
            let (verdict, hint) = self.outcome(student, |judged| judged.hint(hints));
            let last = student.submissions.last();
            let report = last.and_then(|last| Some(&self.of(last).ok()?.report));
            let trial =
                report.and_then(|report| report.diagnosis.as_ref()).map(|found| found.trial());
            let [input, expected, got] = trial.map_or_else(Default::default, |trial| {
                [trial.test.input().as_bytes(), trial.test.answers().as_bytes(), &trial.run.stdout]
                    .map(|text| match text.len() {
                        ..=LONGEST_EXHIBIT => String::from_utf8_lossy(text.trim_ascii_end()).into(),
                        _ => locale.pick("(too long; use --save)", "（太长，请用 --save）").into(),
                    })
            });
            let time = report.and_then(|report| report.cpu.or(report.slowest));
            let memory = report.and_then(|report| report.memory);
            rows.push([
                student.name.clone(),
                verdict.trim_matches('-').into(),
                student.submissions.len().to_string(),
                hint.get(locale).into(),
                input,
                expected,
                got,
                time.map(|time| format!("{:.2}", time.as_secs_f64())).unwrap_or_default(),
                memory.map(|bytes| megabytes(bytes).to_string()).unwrap_or_default(),
                twins.join(locale.pick(", ", "、")),
                last.map(|last| last.path.clone()).unwrap_or_default(),
            ]);
        }
        for row in rows {
            sheet.write_record(row.map(|cell| as_text(&cell))).expect("memory takes any text");
        }
        sheet.into_inner().expect("memory takes any text")
    }
}

impl Judged {
    /// All that the level tells, but for the failing input.
    fn hint(&self, hints: Hints) -> Text {
        let report = &self.report;
        if report.diagnosis.is_none() || hints == Hints::Input {
            return self.briefly(hints);
        }
        let mistakes = report.mistakes().filter(|_| hints >= Hints::Rule);
        let mistakes =
            mistakes.flat_map(|found| [Some(on_line(found.line, found.told().text)), found.fix()]);
        let found = Text::joined([report.parts()].into_iter().chain(mistakes.flatten()));
        let Some(repair) = &self.repair else { return found };
        Text::by(|locale| format!("{found}\n\n{}", repair.text(report, locale).trim_end()))
    }
}

/// An apostrophe keeps a cell from being run as a formula, or a student's number from being rounded.
fn as_text(cell: &str) -> String {
    let cell = Vec::from_iter(cell.lines().map(|line| visible(line.as_bytes()))).join("\n");
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = cell.len() > 1 && cell.bytes().all(|byte| byte.is_ascii_digit());
    match is_formula || is_number && (cell.starts_with('0') || cell.len() > MOST_DIGITS) {
        true => format!("'{cell}"),
        false => cell,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_a_formula_and_no_number_loses_a_digit() {
        for changed in ["=1+1", "+1", "-1", "@A1", " =1", "\n=1", "＝1", "007", "202100010001"] {
            assert_eq!(as_text(changed), format!("'{changed}"));
        }
        for kept in ["张三", "0", "10", "0.05", "a=1", ""] {
            assert_eq!(as_text(kept), kept);
        }
        assert_eq!(as_text("\t=1\x1b"), r"\t=1\u{1b}");
    }
}
