//! The mark sheet: a row for each student, and its form as CSV.

use std::collections::HashMap;

use crate::coach::class::{Judged, Results, Student};
use crate::diagnose::finding::on_line;
use crate::diagnose::judge::Grade;
use crate::diagnose::report::{Hints, megabytes};
use crate::source::pattern;
use crate::text::{Locale, Text, clipped, visible};

/// A longer input or output is only in the saved files.
const MOST_LINES: usize = 8;

/// In columns. No line of a cell is wider, though a name or a program's output may be.
const WIDEST_LINE: usize = 1000;

/// A sheet would show a longer number as `2.02E+11`.
const MOST_DIGITS: usize = 11;

pub(super) enum Cell {
    Empty,
    Text(String),
    Verdict(Grade),
    /// With its decimal places.
    Number(f64, usize),
}

/// The first row has the headings.
pub(crate) struct Sheet(pub(super) Vec<Vec<Cell>>);

impl Cell {
    fn text(text: &str) -> Self {
        let lines = text.lines().map(|line| clipped(&visible(line.as_bytes()), WIDEST_LINE));
        if text.is_empty() { Self::Empty } else { Self::Text(Vec::from_iter(lines).join("\n")) }
    }

    pub(super) fn shown(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) => text.clone(),
            Self::Verdict(grade) => grade.names().0.into(),
            Self::Number(number, places) => format!("{number:.places$}"),
        }
    }
}

/// `2021001_张三` and `Li Na 2021002` each give a student's number and a name.
fn number_and_name(student: &str) -> Option<[&str; 2]> {
    let forms = pattern(
        r"^(?:.*/)?(?:([A-Z]{0,2}\d{4,})[\s_+-]*(\pL\D*)|(\pL\D*?)[\s_+-]*([A-Z]{0,2}\d{4,}))$",
    );
    let found = forms.captures(student)?;
    let [number, name] = [[1, 4], [2, 3]].map(|at| found.get(at[0]).or(found.get(at[1])));
    // One letter is a part of the number.
    Some([number?.as_str(), name?.as_str()]).filter(|[_, name]| name.len() > 2)
}

impl Results {
    /// `saved` has the path of each student's report, without its ending.
    pub(crate) fn sheet(
        &self,
        hints: Hints,
        saved: &HashMap<&str, String>,
        locale: Locale,
    ) -> Sheet {
        let students = &self.class.students;
        let has_numbers = students.iter().any(|student| number_and_name(&student.name).is_some());
        let (say, mut rows) = (|text: Text| Cell::text(text.get(locale)), Vec::new());
        for (student, twins) in students.iter().zip(self.twins()) {
            let mut row = vec![(text!("Student", "学生"), Cell::text(&student.name))];
            let own = match student.name.bytes().any(|byte| byte.is_ascii_digit()) {
                true => [&student.name, ""],
                false => ["", &student.name],
            };
            let parts = number_and_name(&student.name).unwrap_or(own).map(Cell::text);
            let headings = [text!("Number", "学号"), text!("Name", "姓名")];
            row.extend(headings.into_iter().zip(parts).filter(|_| has_numbers));
            row.extend(self.marks(student, hints, saved.get(&*student.name), locale));
            let last = student.submissions.last().map_or("", |last| &last.path);
            row.extend([
                (
                    text!("Same source as", "代码相同的学生"),
                    Cell::text(&twins.join(locale.pick(", ", "、"))),
                ),
                (text!("Last submission", "最后一次提交"), Cell::text(last)),
            ]);
            let (headings, cells): (Vec<_>, _) = row.into_iter().unzip();
            rows.extend(rows.is_empty().then(|| headings.into_iter().map(say).collect()));
            rows.push(cells);
        }
        Sheet(rows)
    }

    fn marks(
        &self,
        student: &Student,
        hints: Hints,
        saved: Option<&String>,
        locale: Locale,
    ) -> [(Text, Cell); 11] {
        let last = student.submissions.last().and_then(|last| Some(&self.of(last).ok()?.report));
        let best = self.judged(student).map(|judged| judged.report.grade).min();
        let trial = last.and_then(|report| Some(report.diagnosis.as_ref()?.trial()));
        let exhibit = |text: Option<&[u8]>, ending: &str| {
            let text = String::from_utf8_lossy(text.unwrap_or_default().trim_ascii_end());
            let way = match saved {
                _ if text.lines().count() <= MOST_LINES => return Cell::text(&text),
                Some(stem) => text!("(see {stem}.{ending})", "（见 {stem}.{ending}）"),
                None => text!("(too long for a cell)", "（太长，放不进单元格）"),
            };
            Cell::text(way.get(locale))
        };
        let number = |number: Option<f64>, places| {
            number.map_or(Cell::Empty, |own| Cell::Number(own, places))
        };
        let count = |count: Option<usize>| number(count.map(|count| count as f64), 0);
        let (answers, hint) =
            (trial.map(|own| own.test.answers()), self.outcome(student, |own| own.hint(hints)).1);
        let time = last.and_then(|report| report.cpu.or(report.slowest));
        let memory = last.and_then(|report| report.memory);
        [
            (
                text!("Verdict", "结果"),
                last.map_or(Cell::Empty, |report| Cell::Verdict(report.grade)),
            ),
            (text!("Best verdict", "最好结果"), best.map_or(Cell::Empty, Cell::Verdict)),
            (text!("Tests passed", "通过的测试点"), count(last.map(|report| report.passed))),
            (text!("Tests run", "运行的测试点"), count(last.map(|report| report.tests))),
            (text!("Tries", "次数"), count(Some(student.submissions.len()))),
            (text!("Hint", "提示"), Cell::text(hint.get(locale))),
            (
                text!("Failing input", "出错的输入"),
                exhibit(trial.map(|own| own.test.input().as_bytes()), "in"),
            ),
            (text!("Expected", "正确输出"), exhibit(answers.as_ref().map(String::as_bytes), "ans")),
            (text!("Got", "实际输出"), exhibit(trial.map(|own| &own.run.stdout[..]), "txt")),
            (text!("Seconds", "时间（秒）"), number(time.map(|time| time.as_secs_f64()), 2)),
            (text!("MB", "内存（MB）"), count(memory.map(|bytes| megabytes(bytes) as usize))),
        ]
    }
}

impl Sheet {
    pub fn csv(&self) -> Vec<u8> {
        // Without this mark, Excel and WPS read the file as GBK.
        let mut file = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        for row in &self.0 {
            file.write_record(row.iter().map(|cell| as_text(cell.shown())))
                .expect("memory takes any text");
        }
        file.into_inner().expect("memory takes any text")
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
fn as_text(cell: String) -> String {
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
            assert_eq!(as_text(changed.into()), format!("'{changed}"));
        }
        for kept in ["张三", "0", "10", "0.05", "a=1", ""] {
            assert_eq!(as_text(kept.into()), kept);
        }
        assert_eq!(as_text(Cell::text("\t=1\x1b").shown()), r"\t=1\u{1b}");
    }

    #[test]
    fn a_number_is_split_from_a_name_only_where_both_are_given() {
        for both in ["2021001_张三", "2021001张三", "张三-2021001", "1班/张三 2021001"] {
            assert_eq!(number_and_name(both), Some(["2021001", "张三"]), "{both}");
        }
        assert_eq!(number_and_name("B2021001 Li Na"), Some(["B2021001", "Li Na"]));
        for one in ["2021001", "B2021001", "s2021001", "张三", "学生10", "SD-001", "Li (3101)"]
        {
            assert_eq!(number_and_name(one), None, "{one}");
        }
    }
}
