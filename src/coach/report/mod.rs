//! The reports on a whole class: a table, what to teach, a sheet, a lesson and JSON.

mod lesson;
mod sheet;
mod summary;
mod workbook;

use crate::coach::class::{Judged, LeftOut, Results, Site, Student, Submission};
use crate::diagnose::Report;
use crate::diagnose::finding::{Finding, on_line};
use crate::diagnose::report::Hints;
use crate::text::{
    Locale, Text, clipped, counted, cut_at_space, json_line, listed, padded, right_aligned,
    visible, width,
};

/// A longer name pushes only its own row aside.
const NAME_WIDTH: usize = 20;

/// How many names stand for a longer list.
const EXAMPLES: usize = 3;

/// What JSON has beside the fields of `check`.
#[derive(serde::Serialize)]
struct OfAStudent<'a> {
    student: &'a str,
    #[serde(flatten)]
    repair: Option<crate::repair::Additions<'a>>,
}

impl Results {
    pub(crate) fn table(&self, hints: Hints, locale: Locale) -> String {
        let headings = locale.pick(
            ["Student", "Verdict", "Tries", "Last", "Finding"],
            ["学生", "结果", "次数", "最后一次", "诊断"],
        );
        let mut rows = vec![headings.map(String::from)];
        for (student, twins) in self.class.students.iter().zip(self.twins()) {
            let last = student.submissions.last().and_then(|last| last.parts.last());
            let twins = text!("[same source as {}] ", "【与 {} 代码相同】", some_of(&twins))
                .when(!twins.is_empty());
            let (verdict, finding) = self.outcome(student, |judged| judged.briefly(hints));
            rows.push([
                visible(student.name.as_bytes()),
                verdict.into(),
                student.submissions.len().to_string(),
                last.map_or("-".into(), |name| clipped(&visible(name.as_bytes()), NAME_WIDTH)),
                format!("{}{}", twins.get(locale), finding.get(locale)),
            ]);
        }
        let [name, verdict, tries, last, _] = std::array::from_fn(|column| {
            let widths = rows.iter().map(|row| width(&row[column]));
            widths.filter(|&width| width <= NAME_WIDTH).max().unwrap_or(0)
        });
        let line = |row: &[String; 5]| {
            let cells = [
                padded(&row[0], name),
                padded(&row[1], verdict),
                right_aligned(&row[2], tries),
                padded(&row[3], last),
                row[4].clone(),
            ];
            cells.join("  ").trim_end().to_owned() + "\n"
        };
        let problem = self.problem().map(|problem| locale.paragraph("", &problem) + "\n");
        let notes = self.left_out().chain(self.doubts()).map(|line| locale.paragraph("", &line));
        [format!("{}\n", self.naming().get(locale)), problem.unwrap_or("\n".into())]
            .into_iter()
            .chain(rows.iter().map(line))
            .chain(["\n".into()])
            .chain(notes)
            .collect::<String>()
            + &self.summary(hints, locale)
    }

    fn naming(&self) -> Text {
        let sites = self.class.sites.iter().flatten().map(|site| match site {
            Site::Hydro => "Hydro",
            Site::Hustoj => "HUSTOJ",
            Site::Icpc => "DOMjudge",
            Site::Matcom => "Matcom",
            Site::Vjudge => "vjudge",
            Site::Qduoj => "QDUOJ",
            Site::Moodle => "Moodle",
            Site::Canvas => "Canvas",
            Site::Lemon => "LemonLime",
            Site::Given => "",
        });
        let (names, sites) = (listed(sites), &self.class.sites);
        let how = match sites.first() {
            Some(Some(Site::Given)) => {
                return text!(
                    "Names were read by the pattern of --names.",
                    "已按 --names 的模式识别学生。"
                );
            }
            Some(Some(_)) => text!(
                "Names were read as in an export of {names}",
                "已按 {names} 的导出格式识别学生"
            ),
            _ if sites.len() > 1 => text!(
                "Names were read as in {names}, or else one student to a folder or file",
                "已按 {names} 的导出格式识别学生，其余每个文件夹或文件算一名"
            ),
            _ => text!(
                "Each folder, zip or file is read as one student",
                "每个文件夹、zip 或文件算一名学生"
            ),
        };
        text!("{how}; --names changes that.", "{how}；可以用 --names 另行指定。")
    }

    /// Which one was taken, if the files name any.
    fn problem(&self) -> Option<Text> {
        let id = visible(self.class.problem.as_ref()?.as_bytes());
        Some(text!("Problem {id}:", "题目 {id}："))
    }

    fn left_out(&self) -> impl Iterator<Item = Text> {
        self.class.left_out.iter().map(|(reason, names)| {
            let files = counted(names.len(), text!("file", "个文件"));
            let names = some_of(&Vec::from_iter(std::collections::BTreeSet::from_iter(
                names.iter().map(String::as_str),
            )));
            match reason {
                LeftOut::OtherProblem => {
                    text!("Left out: {files} for another problem.", "已跳过别的题目的 {files}。")
                }
                LeftOut::NoSource => text!(
                    "Left out: {files} with no source: {names}.",
                    "已跳过 {files}，不是源代码：{names}。"
                ),
                LeftOut::NoStudent => text!(
                    "Left out: {files} for which the names give no student: {names}.",
                    "已跳过 {files}，从名字里读不出学生：{names}。"
                ),
                LeftOut::ByTools => text!(
                    "Left out: {files} hidden or made by tools: {names}.",
                    "已跳过 {files}，是隐藏文件或由工具生成：{names}。"
                ),
                LeftOut::Circle => text!(
                    "Left out: links that lead in a circle: {names}.",
                    "已跳过构成环的链接：{names}。"
                ),
            }
        })
    }

    /// What the rows alone would let a coach misread.
    fn doubts(&self) -> impl Iterator<Item = Text> {
        let unordered = self.class.students.iter().filter(|student| student.shows_best);
        let unordered = Vec::from_iter(unordered.map(|student| student.name.as_str()));
        let best = text!(
            "Nothing says which try came last, so the best one is shown for: {}.",
            "以下学生的几次提交分不出先后，表中是最好的一次：{}。",
            some_of(&unordered)
        );
        let repeated = Vec::from_iter(self.class.repeated.iter().map(String::as_str));
        let twice = text!(
            "Files with the same name count as tries of one student: {}.",
            "压缩包里有同名的文件，已算作同一名学生的几次提交：{}。",
            some_of(&repeated)
        );
        let doubts = [(!repeated.is_empty(), twice), (!unordered.is_empty(), best)];
        let lacks = self.class.sites.iter().filter_map(|&site| self.lack(site?));
        lacks.chain(doubts.into_iter().filter_map(|(applies, doubt)| applies.then_some(doubt)))
    }

    /// What a judge leaves out of its export.
    fn lack(&self, site: Site) -> Option<Text> {
        match site {
            Site::Qduoj => Some(text!(
                "QDUOJ exports only accepted work, so wrong tries and students who never passed \
                 are missing.",
                "QDUOJ 只导出通过的代码，所以这里没有错误的提交，也没有始终未通过的学生。"
            )),
            Site::Vjudge => Some(text!(
                "vjudge may export only accepted work, so wrong tries and students who never \
                 passed may be missing.",
                "vjudge 可能只导出通过的代码，所以这里可能缺少错误的提交和始终未通过的学生。"
            )),
            Site::Hydro if !self.class.has_tries => Some(text!(
                "Hydro's button exports only one try of each student. For all tries, add ?all=1 \
                 to the address of the download.",
                "Hydro 的导出按钮只给出每名学生的一次提交。要导出全部提交，请在下载地址后面加上 \
                 ?all=1。"
            )),
            _ => None,
        }
    }

    /// The verdict on the student's last submission with its `words`, or why there is none.
    fn outcome(&self, student: &Student, words: impl Fn(&Judged) -> Text) -> (&'static str, Text) {
        match student.submissions.last().map(|last| self.of(last)) {
            Some(Ok(judged)) => (judged.report.grade.names().0, words(judged)),
            Some(Err((cause, _))) => ("-", text!("not judged: {cause}", "未评测：{cause}")),
            None => ("-", self.no_source()),
        }
    }

    fn no_source(&self) -> Text {
        match self.class.problem {
            Some(_) => text!("no source for this problem", "没有这道题的源代码"),
            None => text!("no source", "没有源代码"),
        }
    }

    /// A line for each submission, and one for each student who has none.
    pub(crate) fn json(&self, locale: Locale) -> String {
        let unjudged = |student: &Student, path: &str, error: Text| {
            json_line(&serde_json::json!({
                "solution": path, "student": student.name, "verdict": null, "findings": [], "error": error.get(locale)
            }))
        };
        let line = |student: &Student, submission: &Submission| match self.of(submission) {
            Ok(judged) => judged.report.json_with(
                Some(&submission.path),
                locale,
                OfAStudent {
                    student: &student.name,
                    repair: judged.repair.as_ref().map(|repair| repair.fields(locale)),
                },
            ),
            Err((cause, None)) => unjudged(student, &submission.path, cause),
            Err((cause, Some(help))) => {
                unjudged(student, &submission.path, text!("{cause}; {help}", "{cause}；{help}"))
            }
        };
        let lines = |student: &Student| match &student.submissions[..] {
            [] => unjudged(student, &student.path, self.no_source()),
            all => all.iter().map(|submission| line(student, submission)).collect(),
        };
        self.class.students.iter().map(lines).collect()
    }
}

impl Judged {
    /// The first thing to say, in one short line.
    fn briefly(&self, hints: Hints) -> Text {
        let report = &self.report;
        let first_line = self.repair.as_ref().and_then(|repair| repair.lines().first().copied());
        match (report.findings().first(), &report.compiler_errors, report.notes.first()) {
            (_, Some(errors), _) => Text::by(|locale| first_error(errors.get(locale))),
            _ if hints == Hints::Input => Text::default(),
            (Some(finding), ..) if hints == Hints::Part => finding.part().title(),
            (Some(finding), ..) => match first_line.filter(|_| finding.line.is_none()) {
                Some(line) => {
                    text!("{} See line {line}.", "{}见第 {line} 行。", brief(finding, None))
                }
                None => brief(finding, finding.line),
            },
            (.., Some(note)) if hints > Hints::Part => text!("Note: {}", "注意：{}", note.told().0),
            _ => Text::default(),
        }
    }
}

impl Report {
    fn is_accepted(&self) -> bool {
        self.grade == crate::diagnose::judge::Grade::Accepted
    }
}

fn brief(finding: &Finding, line: Option<usize>) -> Text {
    text!("{}: {}", "{}：{}", finding.part().title(), on_line(line, finding.told().brief))
}

fn first_error(errors: &str) -> String {
    let first = errors.lines().find(|line| line.to_lowercase().contains("error"));
    let first = first.or(errors.lines().next()).unwrap_or_default();
    cut_at_space(&visible(&first.as_bytes()[first.find("error: ").unwrap_or(0)..]), 60)
}

/// The first few, safe to print.
fn some_of(names: &[&str]) -> Text {
    let shown = names
        .iter()
        .take(EXAMPLES)
        .map(|name| Text::of(clipped(&visible(name.as_bytes()), 2 * NAME_WIDTH)));
    let more = names.len().checked_sub(EXAMPLES).filter(|&more| more > 0);
    listed(shown.chain(more.map(|more| text!("{more} more", "另外 {more} 个"))))
}
