//! `check` on a class: its table, its sheet and its lesson.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use super::{Args, ReportFormat, handouts};
use crate::cli::language::{for_people, for_programs};
use crate::cli::{Failure, Status, console, judging, output};
use crate::coach::class::{Class, LeftOut, Results, Submission, Unclear, is_collection};
use crate::diagnose::Plan;
use crate::diagnose::judge::Grade;
use crate::diagnose::report::Hints;
use crate::source::languages::endings_help;
use crate::system::files::{Staged, Target};
use crate::system::process::INTERRUPTED;
use crate::text::{Text, counted, shown, visible};

pub fn check(args: &Args, words: &[PathBuf], plan: &Plan) -> Result<Status, Failure> {
    let sheet = args.sheet.as_deref().map(|path| draft(path, "--sheet", &["xlsx", "csv"], args));
    let sheet = sheet.transpose()?;
    let lesson = args.lesson.as_deref().map(|path| draft(path, "--lesson", &["html", "htm"], args));
    let lesson = lesson.transpose()?;
    let class =
        Class::read(words, args.problem.as_deref(), args.names.as_ref(), args.save.as_deref())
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
    let mut saved = HashMap::new();
    if let Some(folder) = &args.save {
        let unsaved = handouts::save(&results, folder, args.hints, &mut saved);
        if unsaved.is_empty() {
            console::say(&text!("saved the reports in {}", "报告已保存到 {}", shown(folder)));
        }
        failures.extend(unsaved);
    }
    let mut finish = |(path, draft): (&Path, Staged), bytes: io::Result<Vec<u8>>| match bytes
        .and_then(|bytes| draft.finish_as_file(&bytes))
    {
        Ok(()) => console::say(&text!("saved {}", "已保存 {}", shown(path))),
        Err(error) => failures.push(Failure::writing(path, &error)),
    };
    if let Some(file) = sheet {
        let (rows, is_csv) =
            (results.sheet(args.hints, &saved, for_people()), ends_in(file.0, "csv"));
        finish(
            file,
            if is_csv { Ok(rows.csv()) } else { rows.workbook().map_err(io::Error::other) },
        );
    }
    if let Some(file) = lesson {
        finish(file, Ok(results.lesson(&[plan.tests, plan.further_tests].concat()).into()));
    }
    let status = status(&results);
    failures.iter().for_each(Failure::report);
    Ok(if failures.is_empty() { status } else { Status::Incomplete })
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Made before the judging, so that a bad path costs no wait.
fn draft<'a>(
    path: &'a Path,
    option: &str,
    endings: &[&str; 2],
    args: &Args,
) -> Result<(&'a Path, Staged), Failure> {
    // This also keeps `--sheet class/*` from replacing a source.
    if !endings.iter().any(|ending| ends_in(path, ending)) {
        let [one, other] = endings;
        return Err(Failure::new(text!(
            "{option} needs a name that ends in .{one} or .{other}",
            "{option} 的文件名要以 .{one} 或 .{other} 结尾"
        )));
    }
    let failure = |error| Failure::writing(path, &error);
    match Target::of(path).map_err(failure)? {
        Target::Location(place) if !place.path().is_dir() => {
            Ok((path, output::draft(path, place, args.force)?))
        }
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
        [] if let Some(unread) = class.left_out.get(&LeftOut::NoStudent) => {
            Err(Failure::with_help(
                text!("the names in {name} give no student", "从 {name} 里的名字读不出学生"),
                text!(
                    "give --names a pattern that fits the end of each path; one of them ends in {}",
                    "请用 --names 给出与每条路径的末尾相符的模式；其中一条以 {} 结尾",
                    visible(unread[0].as_bytes())
                ),
            ))
        }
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
