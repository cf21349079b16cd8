//! Changes to what is printed.

use itertools::{Itertools, iproduct};

use super::{Found, Subject};
use crate::Verdict::{Caught, Impossible};
use crate::diagnose::sentence::opening;
use crate::repair::outline::verdict_in;
use crate::repair::rewrite::printed_step;
use crate::source::{Node, Role, pattern};

/// A string: its start, its words, its place for a number and what follows, its line ends, its end.
const PARTS: &str =
    r#"(?s)^(\w*["'](?:\\n)*)(.*?)(?:(%\w*[dis]|\{[^}]*\})(.*?))?((?:\\n|%n).*)?(["'])$"#;

/// A string is written anew, around its place for a number and before its line ends.
pub(super) fn spelling(subject: &Subject, found: &mut Found) -> Option<()> {
    // The full stop after a number is missing, and so is its string.
    let stop = |number: Node| {
        let (around, end) = (number.parent()?, number.span().end);
        number.statement()?.all(Role::Text).all(|own| own.span().end < end).then_some(())?;
        Some(match around.parent().filter(|call| call.callee() == "append") {
            Some(call) => call.to(format!("{}.append(\".\")", call.text())),
            None => number.to(format!("{} {} \".\"", number.text(), around.operator()?.text())),
        })
    };
    found.each_and_all(sentences(subject).filter_map(|line| stop(printed_step(subject, line)?)));
    // One sentence lacks its step, and becomes like the other.
    for (own, model) in [(Caught, Impossible), (Impossible, Caught)] {
        let [line, like] =
            [own, model].map(|verdict| subject.sentences(verdict).next()?.statement());
        let short =
            line.zip(like).filter(|(line, like)| !line.text().contains("step") && line != like);
        found.each(
            short.map(|(line, like)| line.to(like.text().replace(opening(model), opening(own)))),
        );
    }
    let parts = pattern(PARTS);
    for (text, old) in
        subject.all(Role::Text).filter_map(|at| Some((at, parts.captures(at.text())?)))
    {
        let [start, words, number, after, ends, end] =
            [1, 2, 3, 4, 5, 6].map(|at| old.get(at).map_or("", |part| part.as_str()));
        let has_more = text.statement().is_some_and(|line| line.all(Role::Text).count() > 1);
        let (heads, tail): (&[&str], _) = match verdict_in(text) {
            Some(Caught) => (&["Get the treasure! At step ", "Get the treasure!"], "."),
            Some(Impossible) => (&["Impossible. At step ", "Impossible."], "."),
            Some(_) => (&["Not sure."], ""),
            None if Some(text) == subject.heading() => (&["Case "], ":"),
            None if words.to_lowercase().contains("step") => (&[" At step ", "At step "], "."),
            // What follows a number, in a string of its own.
            None if words.chars().count() <= 2 && number.is_empty() && has_more => {
                (&[".", ":"], "")
            }
            None => continue,
        };
        for head in heads {
            let new = format!("{head}{number}{}", if number.is_empty() { "" } else { tail });
            found.because(text!(
                "`{words}{number}{after}` is misspelled: the judge wants `{new}`.",
                "`{words}{number}{after}` 拼写有误，应当是 `{new}`。"
            ));
            found.each([text.to(format!("{start}{new}{ends}{end}"))]);
        }
    }
    Some(())
}

fn sentences<'a>(subject: &Subject<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    subject.all(Role::Text).filter(|&text| verdict_in(text).is_some()).filter_map(Node::statement)
}

/// No case has a heading. Its number is a variable that outlives a case.
pub(super) fn heading(subject: &Subject, found: &mut Found) -> Option<()> {
    let body = subject.cases()?.body().filter(|_| subject.heading().is_none())?;
    let way = subject.way_to(subject.step?);
    let start = body.statements().into_iter().find(|at| way.iter().any(|own| at.holds(*own)))?;
    let counts = subject.variables.iter().filter(|own| own.reaches(start) && !body.holds(own.name));
    for (count, more) in iproduct!(counts, ["", " + 1"]) {
        let line = subject.emit.print_number("Case ", &format!("{}{more}", count.text()), ":");
        found.each([start.preceded_by(&line)]);
    }
    Some(())
}

/// One line end more, or one fewer.
pub(super) fn line_ends(subject: &Subject, found: &mut Found) -> Option<()> {
    for is_longer in [true, false] {
        let edit = |line: Node| {
            let last = line.all(Role::Text).last()?;
            let (text, quote) = last.text().split_at_checked(last.text().len() - 1)?;
            Some(last.to(match is_longer {
                true if let Some(head) = text.strip_suffix(": ") => format!("{head}:\\n{quote}"),
                true => format!("{text}\\n{quote}"),
                false => format!("{}{quote}", text.trim_end_matches(' ').strip_suffix("\\n")?),
            }))
        };
        let all = Vec::from_iter(sentences(subject).filter_map(edit));
        // Of the three sentences, one may be right.
        found.extend(all.iter().cloned().combinations(2).filter(|_| all.len() == 3));
        found.each_and_all(all);
        found.each(subject.heading().and_then(|text| edit(text.statement()?)));
    }
    let (body, emit) = (subject.cases()?.body()?, subject.emit);
    // The lines may be gathered in a list.
    let call = subject.heading().and_then(|text| text.within(Role::Call));
    let adding = call.filter(|call| ["append", "add"].contains(&call.callee()));
    let added =
        adding.and_then(|at| Some(format!("{}.{}(\"\")", at.object()?.text(), at.callee())));
    let blank = body.closed_with(&added.map_or(emit.print(""), |added| emit.statement(&added)));
    found.each([blank.clone()]);
    found.because(text!(
        "The blank line is printed between cases, but one has to follow the last too.",
        "空行只输出在两组之间，但最后一组后面也要有。"
    ));
    let is_between =
        |at: &Node| at.is(Role::If) && at.all(Role::Jump).count() == 0 && at.text().len() < 80;
    found.extend(
        body.statements()
            .into_iter()
            .filter(is_between)
            .map(|at| vec![at.removed(), blank.clone()]),
    );
    Some(())
}
