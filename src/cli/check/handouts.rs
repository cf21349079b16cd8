//! What `--save` gives each student of a class.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use super::save;
use crate::cli::Failure;
use crate::cli::language::for_people;
use crate::coach::class::{Results, Submission};
use crate::diagnose::report::{Hints, Saving, Wording};
use crate::text::{shown, visible};

/// Saves all that it can. `saved` gets the path of each student's last report, without its ending.
pub fn save<'a>(
    results: &'a Results,
    folder: &Path,
    hints: Hints,
    saved: &mut HashMap<&'a str, String>,
) -> Vec<Failure> {
    let (students, mut failures) = (&results.class.students, Vec::new());
    let names = folder_names(students.iter().map(|student| &*student.name));
    for (student, name) in students.iter().zip(names) {
        let (mut own, mut last) = (BTreeMap::new(), None);
        for (number, submission) in (1..).zip(&student.submissions) {
            let files = |stem: &str| files(results, submission, hints, stem);
            if results.class.is_flat {
                let paths = save::files(files, folder, &submission.parts.join("-"));
                last = Some(paths.map(|paths| paths.first().map(|path| path.with_extension(""))));
                failures.extend(last.take_if(|last| last.is_err()).and_then(Result::err));
                continue;
            }
            let (place, stem) = match number < student.submissions.len() {
                true => ("earlier/", format!("try-{number}")),
                false => ("", "report".into()),
            };
            own.extend(
                files(&stem)
                    .into_iter()
                    .map(|(ending, text)| (format!("{place}{stem}.{ending}"), text)),
            );
        }
        if !own.is_empty() {
            last = Some(save::folder(&own, folder, &name).map(|path| Some(path.join("report"))));
        }
        match last.unwrap_or(Ok(None)) {
            Ok(path) => saved.extend(path.map(|path| (&*student.name, shown(&path)))),
            Err(failure) => failures.push(failure),
        }
    }
    failures
}

/// Each with the ending that it has after `stem`.
fn files(
    results: &Results,
    submission: &Submission,
    hints: Hints,
    stem: &str,
) -> Vec<(&'static str, String)> {
    let Ok(judged) = results.of(submission) else { return Vec::new() };
    let (report, locale, log_line) = (&judged.report, for_people(), judged.language.log_line);
    // These reports are read on other computers.
    let (program, saving) = ("fairytale", Saving::Done);
    let wording = Wording { locale, hints, program, log_line, fits_screen: false, saving };
    let repair = judged.repair.as_ref().map(|repair| format!("\n{}", repair.text(report, locale)));
    let (path, verdict) = (visible(submission.path.as_bytes()), report.grade.names().0);
    let mut text =
        format!("{path}\n\n{verdict}: {}{}", report.text(wording), repair.unwrap_or_default());
    let (others, stem) = (report.files(hints), visible(stem.as_bytes()));
    for (ending, _) in &others {
        let line = match *ending {
            "in" => text!("\n{stem}.in is the failing input.", "\n{stem}.in 是出错的输入。"),
            "ans" => text!("{stem}.ans is its right answer.", "{stem}.ans 是它的正确答案。"),
            _ => {
                text!("{stem}.html replays it in a browser.", "{stem}.html 是回放，用浏览器打开。")
            }
        };
        text += &format!("{}\n", line.get(locale));
    }
    [vec![("txt", text)], others].concat()
}

/// They will be sent on, so they have to be good, and different, on Windows too. One that would be
/// another student's, or look like a second run of it, gets the number of its row.
fn folder_names<'a>(students: impl Iterator<Item = &'a str> + Clone) -> Vec<String> {
    let plain = |name: &str| {
        let options =
            sanitize_filename::Options { windows: true, truncate: false, replacement: "_" };
        let name = sanitize_filename::sanitize_with_options(name, options);
        name[name.ceil_char_boundary(name.len().saturating_sub(180))..].to_owned()
    };
    let all = HashSet::<_>::from_iter(students.clone().map(|name| plain(name).to_lowercase()));
    let mut taken = HashSet::new();
    let own = |(row, student)| {
        let mut name = plain(student);
        let is_a_rerun = |name: &str| {
            let is_so =
                |(stem, run): (&str, &str)| all.contains(stem) && run.parse::<u64>().is_ok();
            name.rsplit_once('-').is_some_and(is_so)
        };
        while is_a_rerun(&name.to_lowercase()) || !taken.insert(name.to_lowercase()) {
            name += &format!(" #{row}");
        }
        name
    };
    (1..).zip(students).map(own).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_folder_is_another_students_or_looks_like_its_second_run() {
        let names = super::folder_names(["a_b", "a:b", "A_B", "a_b-2", "SD-1", "SD-2"].into_iter());
        assert_eq!(names, ["a_b", "a_b #2", "A_B #3", "a_b-2 #4", "SD-1", "SD-2"]);
    }
}
