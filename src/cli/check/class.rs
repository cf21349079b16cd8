//! `check` on a class: its table, its sheet and its saved reports.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use super::{Args, ReportFormat, save};
use crate::cli::language::{for_people, for_programs};
use crate::cli::{Failure, Status, console, judging, output};
use crate::coach::class::{Class, Results, Submission, Unclear, is_collection};
use crate::diagnose::Plan;
use crate::diagnose::judge::Grade;
use crate::diagnose::report::{Hints, Saving, Wording};
use crate::source::languages::endings_help;
use crate::system::files::{Staged, Target};
use crate::system::process::INTERRUPTED;
use crate::text::{Text, counted, shown, visible};

pub fn check(args: &Args, words: &[PathBuf], plan: &Plan) -> Result<Status, Failure> {
    let sheet = args
        .sheet
        .as_deref()
        .map(|path| Ok::<_, Failure>((path, sheet(path, args.force)?)))
        .transpose()?;
    let class = Class::read(words, args.problem.as_deref(), args.save.as_deref())
        .map_err(|unclear| which_problem(&unclear, args.problem.as_deref()))?;
    require_work(&class, words)?;
    let is_one_source = matches!(words, [one] if !is_collection(one));
    judging::check_confinement(!is_one_source && !args.unconfined)?;

    let mut progress = console::Progress::default();
    let show = &mut |stage: &Text| progress.show(|| stage.clone());
    let mut results = Results::new(class, plan, show);
    if args.hints == Hints::Line {
        results.add_repairs(plan, show);
    }
    progress.clear();
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Ok(Status::Interrupted);
    }

    let printed = console::print(&match args.format {
        ReportFormat::Text => results.table(args.hints, for_people()),
        ReportFormat::Json => results.json(for_programs()),
    });
    if let (ReportFormat::Json, Some(id), None) =
        (args.format, &results.class.problem, &args.problem)
    {
        console::say(&text!("judged problem {}", "已选用题目 {}", visible(id.as_bytes())));
    }
    // The judging took long, so what cannot be written costs nothing else.
    let mut failures = Vec::from_iter(printed.err());
    if let Some((path, draft)) = sheet {
        match draft.finish_as_file(&results.sheet(args.hints, for_people())) {
            Ok(()) => console::say(&text!("saved {}", "已保存 {}", shown(path))),
            Err(error) => failures.push(Failure::writing(path, &error)),
        }
    }
    if let Some(folder) = &args.save {
        let unsaved = save_all(&results, folder, args.hints);
        if unsaved.is_empty() {
            console::say(&text!("saved the reports in {}", "报告已保存到 {}", shown(folder)));
        }
        failures.extend(unsaved);
    }
    let status = status(&results);
    failures.iter().for_each(Failure::report);
    Ok(if failures.is_empty() { status } else { Status::Incomplete })
}

/// Made before the judging, so that a bad path costs no wait.
fn sheet(path: &Path, force: bool) -> Result<Staged, Failure> {
    // This also keeps `--sheet class/*` from replacing a source.
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
        return Err(Failure::with_help(
            text!("--sheet needs a name that ends in .csv", "--sheet 的文件名要以 .csv 结尾"),
            text!("Excel and WPS open such a file", "这种文件可以用 Excel 或 WPS 打开"),
        ));
    }
    let failure = |error| Failure::writing(path, &error);
    match Target::of(path).map_err(failure)? {
        Target::Location(place) if !place.path().is_dir() => output::draft(path, place, force),
        _ => Err(failure(io::Error::other(text!("it is not a plain file", "这不是普通文件")))),
    }
}

fn which_problem(unclear: &Unclear, wanted: Option<&str>) -> Failure {
    let message = match wanted.map(|id| visible(id.as_bytes())) {
        Some(id) => text!("no source is for problem {id}", "没有题目 {id} 的代码"),
        None => text!("it is not clear which problem is Fairy tale", "无法确定哪道题是 Fairy tale"),
    };
    let mut problems = Vec::from_iter(&unclear.problems);
    problems.sort_by(|one, other| alphanumeric_sort::compare_str(one.0, other.0));
    let list = Text::joined(problems.into_iter().map(|(id, count)| {
        let (id, sources) =
            (visible(id.as_bytes()), counted(count.sources, text!("source", "份代码")));
        text!(
            "\n{id}: {sources}, {} with its answers",
            "\n{id}：{sources}，其中 {} 份输出本题的答案",
            count.ours
        )
    }));
    Failure::with_help(
        message,
        match unclear.problems.is_empty() {
            true => text!(
                "the files name no problems, so leave out --problem",
                "这些文件没有注明题目，请去掉 --problem"
            ),
            false => {
                text!("give --problem one of these:{list}", "请用 --problem 指定其中一个：{list}")
            }
        },
    )
}

/// One word that gives nothing to judge gets its cause, and no table.
fn require_work(class: &Class, words: &[PathBuf]) -> Result<(), Failure> {
    let all = Vec::from_iter(class.students.iter().flat_map(|student| &student.submissions));
    let name = shown(&words[0]);
    match all[..] {
        [] => Err(Failure::with_help(
            text!("{name} holds no source", "{name} 里没有源文件"),
            endings_help(),
        )),
        [Submission { path, source: Err(cause), .. }] if words == [PathBuf::from(path)] => {
            Err(Failure::Other {
                message: text!("{name}: {cause}", "{name}：{cause}"),
                help: cause.help(),
            })
        }
        _ => Ok(()),
    }
}

/// Saves all that it can.
fn save_all(results: &Results, folder: &Path, hints: Hints) -> Vec<Failure> {
    let files = |submission: &Submission| {
        let Ok(judged) = results.of(submission) else { return Vec::new() };
        let (report, locale, log_line) = (&judged.report, for_people(), judged.language.log_line);
        let wording = Wording {
            locale,
            hints,
            // These reports are read on other computers.
            program: "fairytale",
            log_line,
            fits_screen: false,
            saving: Saving::Done,
        };
        let repair =
            judged.repair.as_ref().map(|repair| format!("\n{}", repair.text(report, locale)));
        let (path, verdict) = (visible(submission.path.as_bytes()), report.grade.names().0);
        let text =
            format!("{path}\n\n{verdict}: {}{}", report.text(wording), repair.unwrap_or_default());
        [vec![("txt", text)], report.files(hints)].concat()
    };
    let mut failures = Vec::new();
    for student in &results.class.students {
        let mut own = BTreeMap::new();
        for (at, submission) in student.submissions.iter().enumerate() {
            if results.class.is_flat {
                let stem = submission.parts.join("-");
                failures.extend(save::files(&files(submission), folder, &stem).err());
                continue;
            }
            let stem = match at + 1 {
                number if number < student.submissions.len() => format!("earlier/try-{number}"),
                _ => "report".into(),
            };
            own.extend(
                files(submission)
                    .into_iter()
                    .map(|(ending, text)| (format!("{stem}.{ending}"), text)),
            );
        }
        if !own.is_empty() {
            failures.extend(save::folder(&own, folder, &student.name).err());
        }
    }
    failures
}

/// Also tells each cause for which a file has no verdict, once.
fn status(results: &Results) -> Status {
    let (mut causes, mut status) = (BTreeMap::<_, Vec<_>>::new(), Status::Done);
    for submission in results.class.students.iter().flat_map(|student| &student.submissions) {
        match results.of(submission) {
            Err(cause) => causes.entry(cause).or_default().push(&submission.path),
            Ok(judged) if judged.report.grade != Grade::Accepted => status = Status::No,
            Ok(_) => {}
        }
    }
    for ((cause, help), paths) in causes {
        let more =
            text!(" and {} more", " 和另外 {} 个文件", paths.len() - 1).when(paths.len() > 1);
        let first = visible(paths[0].as_bytes());
        let message = text!("not judged: {first}{more}: {cause}", "未评测 {first}{more}：{cause}");
        Failure::Other { message, help }.report();
        status = Status::Incomplete;
    }
    status
}
