//! Finds pitfalls in a source, and tries whether they are why it fails.
//!
//! A pitfall may be harmless, so it is not enough to see one. Most come with a *cure*: a change that
//! takes the pitfall out. If a copy with the cure does better, the pitfall is a cause.

use super::build::Built;
use super::code::{Code, Edit};
use super::sighting::Sighting;
use super::{Family, Language, Node, Role, languages, pattern, words};
use crate::Test;
use crate::diagnose::finding::{Cause, Finding, Kind, Note, Pitfall, Tried};
use crate::diagnose::judge::{Grade, RunError, Trial};
use crate::diagnose::thresholds::MOST_PITFALLS;
use crate::diagnose::{Diagnosis, Plan, Report, sentence};
use crate::rules::Part;
use crate::suite::MAX_CASES;
use crate::suite::search::Random;
use crate::system::process::Warden;

impl Sighting {
    fn into_note(self) -> Note {
        Note::Pitfall { pitfall: self.pitfall, line: Some(self.line) }
    }

    /// Whether the way that the solution fails is enough to tie this pitfall to it, or rules it out.
    fn by_symptom(&self, diagnosis: &Diagnosis, part: Part) -> Option<Option<Tried>> {
        match self.pitfall {
            Pitfall::UsesFile { .. } => Some((!diagnosis.has_right_answer).then_some(Tried::Fits)),
            Pitfall::Prompt(_) if diagnosis.trial().misprint().is_none() => Some(None),
            Pitfall::WrongFormat { .. } if self.cures.is_empty() => Some(
                [self.pitfall.told().part, Part::Crash].contains(&part).then_some(Tried::MayFit),
            ),
            _ => self.cures.is_empty().then_some(None),
        }
    }
}

/// `said` is what the compiler did.
pub(crate) fn suspects(code: &Code, said: &str) -> Vec<Sighting> {
    let mut all = Vec::from_iter(files(code).chain(xor_as_power(code)).chain(prompt(code)));
    for suspect in languages::pitfalls(code, said) {
        if all.iter().all(|known| (&known.pitfall, known.line) != (&suspect.pitfall, suspect.line))
        {
            all.push(suspect);
        }
    }
    all
}

/// For a source that does not build: the likely causes.
pub(super) fn obstacles(warden: &mut Warden, code: &Code, said: &str) -> Vec<Note> {
    let found = wide_characters(code).into_iter().chain(suspects(code, said));
    let found = found.filter(|suspect| suspect.is_sure);
    let mut notes = Vec::from_iter(found.take(MOST_PITFALLS).map(Sighting::into_note));
    let lacks = pattern(r#":(\d+):\d+: fatal error: '?bits/stdc\+\+\.h'?:? (?:file not|No such)"#)
        .captures(said);
    let line = lacks
        .filter(|_| code.language.family == Family::Cpp)
        .and_then(|found| found[1].parse().ok());
    notes.extend(line.map(|line| Note::NoAllInOneHeader { line }));
    let builds = |&language: &&'static Language| {
        let other = Code::new(language, code.text.clone());
        let is_likely = !other.tree.has_errors && other.all(Role::Call).next().is_some();
        is_likely && Built::new(warden, &other, &[]).is_ok_and(|built| built.errors.is_none())
    };
    let mut others = languages::ALL.into_iter().filter(|other| other.name != code.language.name);
    if notes.is_empty()
        && let Some(other) = others.find(builds)
    {
        notes.push(Note::Pitfall {
            pitfall: Pitfall::OtherLanguage { name: other.name, ending: other.endings[0] },
            line: None,
        });
    }
    notes
}

/// Adds the pitfalls that cause the failure as findings, and those that would elsewhere as notes.
pub(super) fn add(
    report: &mut Report,
    warden: &mut Warden,
    code: &Code,
    built: &Built,
    plan: &Plan,
) -> Result<(), RunError> {
    let mut says = code.all(Role::Text).map(|text| text.text().to_lowercase());
    report.read(&code.text, code.tree.has_errors || says.any(|text| text.contains("possible")));
    if let Some(call) = code.calls(&["system"]).next() {
        report.notes.retain(|note| !matches!(note, Note::StartsCommand { .. }));
        report.notes.push(Note::StartsCommand { line: Some(call.line()) });
    }
    let (mut before, mut builds) = (None, 0..MOST_PITFALLS);
    for suspect in suspects(code, &built.said) {
        // An exception may have named it already.
        let is_it = |found: &&Finding| matches!(&found.kind, Kind::Cause(cause) if cause.pitfall == suspect.pitfall && cause.tried == Tried::Fits);
        if report.findings().iter().any(is_it) {
            continue;
        }
        let mut tried = None;
        if let Some(diagnosis) = &report.diagnosis {
            let shown = &diagnosis.trial().test;
            tried = match suspect.by_symptom(diagnosis, report.findings()[0].part()) {
                Some(tried) => tried,
                None if builds.next().is_none() => None,
                None => {
                    if before.is_none() {
                        before = Some([
                            diagnosis.trial().clone(),
                            tested(warden, built, &small_mazes(plan), plan)?,
                        ]);
                    }
                    let before = before.as_ref().expect("it is set");
                    cured(warden, code, &suspect, [shown, &before[1].test], before, plan)?
                }
            };
        }
        match tried {
            Some(tried) => report.add(Finding {
                line: Some(suspect.line),
                ..Cause { pitfall: suspect.pitfall, tried }.into()
            }),
            None if suspect.is_sure => report.notes.push(suspect.into_note()),
            None => {}
        }
    }
    Ok(())
}

/// The best that any cure does on the input that is shown, and on some others.
fn cured(
    warden: &mut Warden,
    code: &Code,
    suspect: &Sighting,
    tests: [&Test; 2],
    before: &[Trial; 2],
    plan: &Plan,
) -> Result<Option<Tried>, RunError> {
    let harm = |trial: &Trial| {
        (
            trial.grade.min(Grade::RuntimeError),
            trial.misprint().is_some(),
            trial.wrong_cases().len(),
        )
    };
    // Reading in another way also hides a short buffer or a blank line, which the others lack.
    let must_help_others = matches!(
        suspect.pitfall,
        Pitfall::ReadsLineEnd(_) | Pitfall::ReadsRestOfLine(_) | Pitfall::FlushesInput
    );
    for cure in &suspect.cures {
        let built =
            Built::new(warden, &code.with(cure), &[]).ok().filter(|built| built.errors.is_none());
        let Some(built) = built else { continue };
        let [shown, others] =
            [tested(warden, &built, tests[0], plan)?, tested(warden, &built, tests[1], plan)?];
        let is_same = (shown.grade, &shown.run.stdout) == (before[0].grade, &before[0].run.stdout);
        let tried = match harm(&others).cmp(&harm(&before[1])) {
            std::cmp::Ordering::Greater => continue,
            std::cmp::Ordering::Equal if must_help_others => continue,
            _ if shown.grade == Grade::Accepted => Tried::Passes,
            std::cmp::Ordering::Less if is_same => Tried::ImprovesElsewhere,
            std::cmp::Ordering::Less => Tried::Improves,
            std::cmp::Ordering::Equal => continue,
        };
        return Ok(Some(tried));
    }
    Ok(None)
}

fn small_mazes(plan: &Plan) -> Test {
    let mut random = Random::new(plan.seed, u64::MAX - 1);
    Test::new((0..MAX_CASES).map(|case| random.maze(2 + case % 5)).collect())
}

fn tested(warden: &mut Warden, built: &Built, test: &Test, plan: &Plan) -> Result<Trial, RunError> {
    Ok(Trial::new(
        test.clone(),
        warden.run(&built.launch(Some(plan.memory_limit)), test.input(), plan.time_limit / 2)?,
    ))
}

/// The first call that opens a file to read, and the first that opens one to write.
fn files(code: &Code) -> impl Iterator<Item = Sighting> {
    // Where the name is in a variable, the mode is the only text.
    let is_mode = |text: &Node| {
        text.text().chars().all(|letter| "\"'rwab+".contains(letter)) && text.text().len() <= 4
    };
    let opened = code.all(Role::Text).filter(move |text| !is_mode(text)).filter_map(|name| {
        let list = name
            .parent()
            .filter(|list| list.is(Role::Arguments) && !name.text().contains("/dev/"))?;
        let owner = list.parent()?;
        let owner = if owner.is(Role::Call) { owner } else { owner.parent()? };
        let head = &code.text[owner.span().start..list.span().start];
        let is_first = list.children().find(|argument| argument.is(Role::Text)) == Some(name);
        let opens = words(head).rev().take(2).any(|word| code.language.file_words.contains(&word));
        let signs =
            ["\"w", "'w", "\"a\"", "stdout", "ofstream", "Writer", "Output", "Print", "create"];
        let rest = format!("{head}{}", list.text().replacen(name.text(), "", 1));
        (is_first && opens).then(|| (owner, name, signs.iter().any(|sign| rest.contains(sign))))
    });
    let statements = opened.clone().filter_map(|(owner, ..)| owner.within(Role::Statement));
    let cure = Vec::from_iter(statements.map(Node::removed));
    [false, true].into_iter().filter_map(move |writes| {
        let (owner, name, _) = opened.clone().find(|found| found.2 == writes)?;
        let pitfall = Pitfall::UsesFile {
            name: name.text().into(),
            writes,
            can_guard: code.language.has_preprocessor,
        };
        Some(Sighting::new(pitfall, owner, [cure.clone()]))
    })
}

/// Words that are printed just before something is read, or that Python's `input` is given.
fn prompt(code: &Code) -> Option<Sighting> {
    const PRINTS: &str = "printf puts std cout endl flush System out print println end True";
    let (reads, escape) =
        (pattern(r"\b(scanf|cin|next(Int|Line)?|read_?[lL]ine|input)\b"), pattern(r"\\."));
    let is_answer = |text: &str| text.contains('%') || sentence::phrases_in(text) > 0;
    let printed = Vec::from_iter(code.all(Role::Statement).filter_map(|statement| {
        let text = statement.all(Role::Text).next().filter(|text| !is_answer(text.text()))?;
        let rest = statement.text().replace(text.text(), "");
        let is_bare = words(&rest).all(|word| PRINTS.split(' ').any(|known| known == word));
        let has_words = escape.replace_all(text.text(), "").contains(char::is_alphabetic);
        (is_bare && has_words && words(&rest).next().is_some()).then_some((statement, text))
    }));
    let asks = |statement: Node| {
        code.text[statement.span().end..]
            .trim_start()
            .lines()
            .take(2)
            .any(|line| reads.is_match(line))
    };
    let asked =
        Vec::from_iter(printed.iter().filter(|found| asks(found.0)).map(|found| found.1.text()));
    // One at the end of a loop asks for the next case.
    let printed = printed.iter().filter(|(_, text)| asked.contains(&text.text()));
    let given =
        code.calls(&["input", "raw_input"]).filter_map(|call| call.arguments().first().copied());
    let given =
        given.filter(|_| code.language.family == Family::Python).map(|text| (text, text.to("")));
    let prompts = printed.map(|&(statement, text)| (text, statement.removed())).chain(given);
    let (texts, cure): (Vec<_>, Vec<_>) = prompts.unzip();
    let first = texts.into_iter().min_by_key(|text| text.span().start)?;
    Some(Sighting::new(Pitfall::Prompt(first.text().into()), first, [cure]))
}

/// `a ^ 2 + b ^ 2` is parsed as `a ^ (2 + b) ^ 2`, so this goes by what stands next to the sign.
fn xor_as_power(code: &Code) -> Option<Sighting> {
    let square = |operation: Node<'_>| {
        let (sign, two) = (
            operation.operator()?,
            operation.field("right")?.nodes().find(|node| node.children().next().is_none())?,
        );
        let left = operation.field("left")?;
        let base = left
            .nodes()
            .find(|node| node.span().end == left.span().end && !node.is(Role::Binary))?;
        let text = code.emitter().square(base.text());
        (sign.text() == "^" && two.text() == "2")
            .then(|| Edit { span: base.span().start..two.span().end, text })
    };
    let first = code.all(Role::Binary).find(|&operation| square(operation).is_some())?;
    Some(Sighting::new(
        Pitfall::XorAsPower,
        first,
        [code.all(Role::Binary).filter_map(square).collect()],
    ))
}

fn wide_characters(code: &Code) -> Option<Sighting> {
    let quoted = |node: &Node| [Role::Comment, Role::Text, Role::Letter].contains(&node.role());
    let quoted = Vec::from_iter(code.root().nodes().filter(quoted).map(Node::span));
    let is_wide = |c: char| {
        !c.is_ascii()
            && (c.is_whitespace()
                || ('！'..='～').contains(&c)
                || "\u{200b}“”‘’。、【】《》".contains(c))
    };
    let is_code = |at: usize| {
        quoted[..quoted.partition_point(|span| span.start <= at)]
            .last()
            .is_none_or(|span| span.end <= at)
    };
    let found =
        Vec::from_iter(code.text.char_indices().filter(|&(at, c)| is_wide(c) && is_code(at)));
    let mut characters = Vec::from_iter(found.iter().map(|&(_, c)| c));
    characters.sort_unstable();
    characters.dedup();
    characters.truncate(8);
    Some(Sighting {
        line: code.line_at(found.first()?.0),
        ..Sighting::new(Pitfall::WideCharacters(characters), code.root(), [])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ending, a source with one pitfall, and the same with its cure.
    const EXAMPLES: &str = r#"
c | void f(int a) { if (a); a--; } | void f(int a) { if (a) a--; }
c | void f(int a) {⏎ if (a)⏎  if (b) a--;⏎ else a++; } | void f(int a) {⏎ if (a)⏎  { if (b) a--; }⏎ else a++; }
c | int f(int a) { return 0 <= a < 9; } | int f(int a) { return 0 <= a && a < 9; }
c | void f(int a) { a == 1; } | void f(int a) { a = 1; }
c | void f(int *p) { *p++; } | void f(int *p) { (*p)++; }
c | int n = 9; int f() { return n; } void g() { int n = 2; } | int n = 9; int f() { return n; } void g() { n = 2; }
c | int s[9]; void f() { memset(s, 0, 9); } | int s[9]; void f() { memset(s, 0, sizeof(s)); }
c | int f() { static int t = 0; return t++; } | int f() { int t = 0; return t++; }
cpp | void f(int x) { x++; } | void f(int &x) { x++; }
java | class A { int f(B r) { return Integer.parseInt(r.readLine()); } } | class A { int f(B r) { return Integer.parseInt(r.readLine().trim()); } }
java | class A { boolean f(Long a, Long b) { return a == b; } } | class A { boolean f(Long a, Long b) { return a.equals(b); } }
py | if seen.get(key): pass | if seen.get(key) is not None: pass
py | print("Case {k}:") | print(f"Case {k}:")
py | print("At step", t, ".") | print("At step", str(t) + ".")
rs | fn f() { let mut a = 1; loop { g(a); let a = h(a); } } | fn f() { let mut a = 1; loop { g(a); a = h(a); } }
"#;

    #[test]
    fn a_pitfall_is_seen_and_cured_and_then_no_longer_seen() {
        for row in EXAMPLES.trim().lines() {
            let row = row.replace('⏎', "\n");
            let [ending, before, after] = Vec::from_iter(row.split(" | ")).try_into().unwrap();
            let language = Language::of(format!("a.{ending}").as_ref()).unwrap();
            let cures = |text: &str| {
                let code = Code::new(language, text.into());
                let all = suspects(&code, "").into_iter().flat_map(|own| own.cures);
                Vec::from_iter(all.map(|cure| code.text_with(&cure)))
            };
            let (all, left) = (cures(before), cures(after));
            assert!(all.iter().any(|own| own == after) && left.len() < all.len(), "{row}: {all:?}");
        }
    }
}
