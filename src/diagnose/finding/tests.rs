//! Walks every kind of finding and note, in both languages.

#[path = "../../../tests/fixtures/english.rs"]
mod english;

use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::diagnose::judge::{Excess, Exit, Grade};
use crate::problem::chase::State;
use crate::text::Locale;
use crate::{Maze, Verdict};

pub fn code_in_json(finding: &Finding) -> String {
    serde_json::json!(finding.code()).as_str().unwrap().into()
}

fn every_pitfall() -> Vec<Pitfall> {
    use Pitfall::*;
    let name = || "x".to_owned();
    let named = [
        Prompt,
        ReadsLineEnd,
        ReadsRestOfLine,
        WindowsFormat,
        Unset,
        SharedDefault,
        LibraryName,
        NotMain,
    ];
    let files = [true, false].map(|writes| UsesFile { name: name(), writes, can_guard: writes });
    let others = [
        FlushesInput,
        MixesStreams,
        NeverFlushes,
        XorAsPower,
        MisleadingBody,
        MissingBrackets("*p++".into()),
        ChainedComparison("0 <= x < n".into()),
        NoEffect("x == y".into()),
        Shadows("n".into()),
        ChangesACopy("x".into()),
        ShortMemset("seen".into()),
        StaticLocal("seen".into()),
        SameObject,
        ZeroIsFalse("seen.get(key)".into()),
        PlainBraces,
        PrintsASpace,
        Untrimmed,
        AssignsInTest,
        NoReturn,
        ArrayAsKey,
        SameString,
        SharedRows,
        VoidMain,
        Gets,
        WrongFormat { words: name(), reads: true },
        ObjectAsKey { class: name(), lacks: vec!["a", "b"] },
        Python2(name(), "y"),
        Microsoft(vec![("a", ""), ("b", "c")]),
        WideCharacters(vec!['\u{a0}', '；']),
        OtherLanguage { name: "C", ending: "c" },
    ];
    named.map(|pitfall| pitfall(name())).into_iter().chain(files).chain(others).collect()
}

fn every_kind() -> Vec<Finding> {
    fn all(kinds: impl IntoIterator<Item: Into<Finding>>) -> Vec<Finding> {
        kinds.into_iter().map(Into::into).collect()
    }
    let (maze, part, limit) =
        ("EW/WN".parse::<Maze>().unwrap(), Part::Loop, Duration::from_secs(1));
    let (state, turns) = (State::start(2), Vec::from_iter(crate::Chase::new(&maze)));
    let (line, exit) = (|| "x".to_owned(), || Exit::from(Text::of(1)));
    let both = [true, false];
    let mut kinds = vec![
        all(Mistake::all().map(ChaseFault::Exact)),
        all([ChaseFault::NearTheLimit { wrong: 1, shorter: 2 }, ChaseFault::SizeOne]),
        all([Verdict::Caught, Verdict::Impossible].map(|verdict| ChaseFault::MovesAreRight {
            part,
            verdict,
            said: 9,
            agreeing: 9,
        })),
        all([
            CodeFault::BadIndex(line()),
            CodeFault::BadContainerIndex,
            CodeFault::OutOfStack,
            CodeFault::Undefined(line()),
        ]),
        all([Form::Spacing, Form::LastBlankLine, Form::ByteOrderMark, Form::PrintsNothing]),
        all([
            Form::NoAnswer { case: 1 },
            Form::SeveralAnswers { case: 1 },
            Form::LostAtTheLimit { step: 99 },
        ]),
        all([Form::Extra { line: line() }, Form::CaseNumber { line: line(), case: 1 }]),
        all([Form::NegativeStep { line: line() }, Form::OutOfPlace { line: line() }]),
        all([None, Some('!'), Some('！')].map(|own| Form::Misspelled {
            line: line(),
            right: line(),
            differs: Some((own, '.')),
        })),
        all([Leftover::TurnedMarks, Leftover::Steps, Leftover::States, Leftover::Verdict]
            .map(|leftover| Kept::Known { leftover, wrong: 2 })),
        all([Kept::PassesAlone]),
        all([ChaseFault::NeverImpossible { loops: 9 }]),
        all([
            Saved::Empty,
            Saved::Source,
            Saved::Input,
            Saved::Unrelated,
            Saved::NoByteOrderMark,
            Saved::OtherSeed,
            Saved::Torn,
            Saved::LostStart { case: 9 },
            Saved::BlankLine { after: 9 },
        ]),
        all([0, 1].map(|wrong| Saved::CutOff {
            answered: 200,
            wrong,
            cases: 300,
            is_mid_line: wrong == 0,
        })),
        all(every_pitfall()
            .into_iter()
            .zip([Tried::Passes, Tried::Improves, Tried::Fits].into_iter().cycle())
            .map(|(pitfall, tried)| Cause { pitfall, tried })),
        all([Log::Agrees { part, until: 3 }]),
        all([Loop::PrintsFirstVisit, Loop::False { count: 2, shown: Some((1, state)) }]),
        all([
            Loop::Confuses { then: (0, state), now: (1, turns[0].next) },
            Loop::Late { count: 2, least: 1, most: 4 },
        ]),
        all([(1, 4), (2, 8), (9, 8)].map(|(count, found)| Loop::Misses {
            count,
            of: 9,
            lengths: vec![8; count],
            longest_found: Some(found),
        })),
        all([
            RunFault::Flaky,
            RunFault::TripsOnBlankLine,
            RunFault::OutOfMemory { limit: 1 << 26 },
            RunFault::Floods,
        ]),
        all([Excess::Processes(64), Excess::Files { count: 1000, megabytes: 256 }]
            .map(RunFault::Stopped)),
        all([
            RunFault::GoesOn { exit: Some(exit()) },
            RunFault::ExitCode { exit: exit() },
            RunFault::CrashesAtTheEnd { exit: exit() },
        ]),
        all([
            RunFault::CrashesWithNoCase,
            RunFault::SlowStart { time: limit, limit },
            RunFault::Hangs { limit, case: 2 },
        ]),
    ];
    for flag in both {
        let blames = [
            Blame::Moves(9),
            Blame::LoopTest,
            Blame::GivesUp(9),
            Blame::Endless,
            Blame::EarlyCatch,
            Blame::CatchTest,
        ];
        let logged = if flag { [state.treasure; 2] } else { [state.saya; 2] };
        let turns = turns.iter().copied().map(Some).chain([None]);
        kinds.extend([
            all(blames.map(|blame| ChaseFault::Blamed {
                blame,
                wrong: if flag { 1 } else { 1000 },
                least_size: 2,
            })),
            all([Saved::TooManyCases { right: 100, is_stamp: flag }]),
            all([CodeFault::BadAccess { is_write: flag, name: line() }]),
            all([CodeFault::Exception { name: line(), words: line(), part }]),
            all([
                Form::EndsBefore { case: 2, size: 3 },
                Form::Surplus { line: line(), cases: 1, is_saved: flag },
            ]),
            all([Kept::Unknown { mazes: 2, after_larger: flag, is_all: flag }]),
            all(turns.map(|turn| Log::Parts { time: 1, logged, right: state, turn })),
            all([Loop::Ignores { fields: vec![0, 4], count: 20, always: flag }]),
            all([RunFault::Crashes {
                exit: Exit { is_out_of_stack: flag, ..exit() },
                is_silent: true,
            }]),
            all([0, 1, 2].map(|cases| RunFault::OutOfTime {
                limit,
                is_asleep: flag,
                cases,
                answered_all: flag,
            })),
        ]);
    }
    let whens =
        Event::all().into_iter().map(When::Event).chain([When::FromSize(9), When::FullSize(30)]);
    let grades = [
        Grade::WrongAnswer,
        Grade::RuntimeError,
        Grade::OutputLimit,
        Grade::TimeLimit,
        Grade::MemoryLimit,
    ];
    kinds.push(all(whens.zip(grades.into_iter().cycle()).map(|(when, grade)| Condition {
        when,
        grade,
        part,
        failing: 1,
        of: 2,
    })));
    kinds.concat()
}

#[test]
fn each_kind_is_worded_in_both_languages() {
    let notes = [
        Note::LenientJudges,
        Note::StartsCommand { line: Some(1) },
        Note::LargeStack { usual: 8, given: 64 },
        Note::OverContestMemory { used: 90, allowed: 64 },
        Note::FitsOurMemory { allowed: 256 },
        Note::FailsAtCase(1200),
        Note::OtherStandard { usual: "-std=gnu++17", taken: &["-std=gnu++14"] },
        Note::NeedsOtherFile { name: "a.h".into(), line: 1 },
        Note::Pitfall { pitfall: Pitfall::Gets, line: Some(1) },
        Note::Harmless(CodeFault::OutOfStack.into()),
    ];
    let texts = every_kind().into_iter().flat_map(|finding| {
        let advice =
            finding.mistake().map(|mistake| mistake.rule.clone()).into_iter().chain(finding.fix());
        advice.chain([finding.told().brief, finding.told().whole(), finding.part().title()])
    });
    let is_chinese = |letter: char| ('一'..='龥').contains(&letter);
    for text in texts.chain(notes.iter().map(Note::text)) {
        let [english, chinese] = Locale::ALL.map(|locale| text.get(locale));
        assert!(!english.contains(is_chinese) && chinese.contains(is_chinese), "{text:?}");
        assert_eq!(english::english_in(chinese), None);
        // Terminals disagree on how wide these are.
        assert!(!chinese.contains(['“', '”', '‘', '’', '…', '—', '·', '×', '→']), "{chinese}");
    }
}

/// Programs rely on the codes, so the manual pins them. A new kind fails here until it is walked.
#[test]
fn the_manual_lists_every_code_and_no_other() {
    let manual = std::fs::read_to_string("docs/findings.md").unwrap();
    let rows = manual.lines().filter(|line| line.starts_with("| `"));
    let listed = rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2));
    let codes = BTreeSet::from_iter(every_kind().iter().map(code_in_json));
    assert_eq!(BTreeSet::from_iter(listed.map(String::from)), codes);

    let walked = format!("{:?}", every_kind());
    for file in std::fs::read_dir("src/diagnose/finding").unwrap().map(|file| file.unwrap().path())
    {
        let source = std::fs::read_to_string(&file).unwrap();
        let Some((_, told)) = source.split_once("pub(super) fn told(") else { continue };
        for rest in told.split("Self::").skip(1) {
            let kind = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(walked.contains(kind), "{kind} in {file:?}");
        }
    }
}
