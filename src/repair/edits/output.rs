//! Changes to what is printed.

use super::{Found, Subject, each_and_all};
use crate::Verdict;
use crate::diagnose::sentence::opening;
use crate::repair::outline::verdict_in;
use crate::source::{Edit, Node, Role, pattern};

/// A string is written anew, around its place for a number and before its line ends.
pub(super) fn spelling(subject: &Subject, found: &mut Found) -> Option<()> {
    let parts = pattern(
        r#"(?s)^(\w*["'](?:\\n)*)(.*?)(?:(%\w*[dis]|\{[^}]*\})(.*?))?((?:\\n|%n).*)?(["'])$"#,
    );
    for text in subject.code.all(Role::Text) {
        let Some(old) = parts.captures(text.text()) else { continue };
        let part = |at: usize| old.get(at).map_or("", |part| part.as_str());
        let (heads, tail): (&[&str], _) = match verdict_in(text) {
            Some(Verdict::Caught) => (&["Get the treasure! At step ", "Get the treasure!"], "."),
            Some(Verdict::Impossible) => (&["Impossible. At step ", "Impossible."], "."),
            Some(_) => (&["Not sure."], ""),
            None if Some(text) == subject.heading() => (&["Case "], ":"),
            None if part(2).to_lowercase().contains("step") => (&[" At step ", "At step "], "."),
            // What follows a number, in a string of its own.
            None if part(2).chars().count() <= 2
                && part(3).is_empty()
                && text.statement().is_some_and(|line| line.all(Role::Text).count() > 1) =>
            {
                (&[".", ":"], "")
            }
            None => continue,
        };
        let number = if part(3).is_empty() { String::new() } else { format!("{}{tail}", part(3)) };
        let spelled =
            |head: &&str| vec![text.to(format!("{}{head}{number}{}{}", part(1), part(5), part(6)))];
        for head in heads {
            let (old, new) =
                (format!("{}{}{}", part(2), part(3), part(4)), format!("{head}{number}"));
            found.because(
                text!(
                    "`{old}` is misspelled: the judge wants `{new}`.",
                    "`{old}` 拼写有误，应当是 `{new}`。"
                ),
                [spelled(head)],
            );
        }
    }
    // The full stop after a number is missing, and so is its string.
    let ends = sentence_lines(subject).into_iter().filter_map(|line| {
        subject.uses(line).last().filter(|(name, _)| Some(name.text()) == subject.clock)
    });
    let stop = |name: Node| {
        let is_stream = name.parent().is_some_and(|at| at.has_operator(&["<<"]));
        let number = name
            .parent()
            .filter(|at| at.is(Role::Arguments))
            .and_then(Node::parent)
            .unwrap_or(name);
        vec![number.to(format!("{} {} \".\"", number.text(), if is_stream { "<<" } else { "+" }))]
    };
    found.extend(each_and_all(ends.map(|(name, _)| stop(name))));
    // One sentence lacks its step, and becomes like the other.
    let [one, other] = [Verdict::Caught, Verdict::Impossible];
    for (own, model) in [(one, other), (other, one)] {
        let [line, like] = [
            subject.sentences(own).next()?.statement()?,
            subject.sentences(model).next()?.statement()?,
        ];
        let is_short = !line.text().contains("step") && line != like;
        found.extend(
            is_short.then(|| vec![line.to(like.text().replace(opening(model), opening(own)))]),
        );
    }
    Some(())
}

fn sentence_lines<'a>(subject: &Subject<'a>) -> Vec<Node<'a>> {
    subject
        .code
        .all(Role::Text)
        .filter(|&text| verdict_in(text).is_some())
        .filter_map(Node::statement)
        .collect()
}

/// No case has a heading. Its number is a variable that outlives a case.
pub(super) fn heading(subject: &Subject, found: &mut Found) -> Option<()> {
    subject.heading().is_none().then_some(())?;
    let body = subject.cases()?.body()?;
    let way = subject
        .way_to(subject.step?)
        .into_iter()
        .filter_map(|at| if at.is_loop() { Some(at) } else { at.statement() });
    for start in way.filter(|&start| body.holds(start)) {
        let counts = subject
            .variables
            .iter()
            .filter(|count| count.reaches(start) && !body.holds(count.name));
        for number in
            counts.flat_map(|count| ["", " + 1"].map(|more| format!("{}{more}", count.text())))
        {
            found.push(vec![start.preceded_by(&subject.emit.print_number("Case ", &number, ":"))]);
        }
    }
    Some(())
}

/// One line end more, or one fewer.
pub(super) fn line_ends(subject: &Subject, found: &mut Found) -> Option<()> {
    let lines = Vec::from_iter(
        sentence_lines(subject).into_iter().chain(subject.heading().and_then(Node::statement)),
    );
    let last_text = |line: &Node<'_>| {
        line.all(Role::Text).last().map(|text| (text.span(), text.text().to_owned()))
    };
    let changes: [fn(&str) -> String; 2] = [
        |text| {
            format!("{}\\n", text.strip_suffix(": ").map_or(text.into(), |head| format!("{head}:")))
        },
        |text| text.trim_end_matches(' ').strip_suffix("\\n").unwrap_or(text).into(),
    ];
    found.extend(
        subject
            .cases()
            .and_then(Node::body)
            .map(|body| vec![body.closed_with(&subject.emit.print(""))]),
    );
    // The lines are gathered in a list.
    let gathered = subject
        .heading()
        .and_then(|text| text.within(Role::Call))
        .filter(|call| ["append", "add"].contains(&call.callee()));
    found.extend(gathered.zip(subject.cases().and_then(Node::body)).and_then(|(call, body)| {
        let blank = format!("{}.{}(\"\")", call.object()?.text(), call.callee());
        Some(vec![body.closed_with(&subject.emit.statement(&blank))])
    }));
    for change in changes {
        let edit = |line: &Node| {
            let (span, text) = last_text(line)?;
            let (text, quote) = text.split_at_checked(text.len() - 1)?;
            Some(vec![Edit { span, text: change(text) + quote }])
        };
        let (heading, sentences) = lines.split_last()?;
        found.extend(each_and_all(sentences.iter().filter_map(edit)));
        found.extend(edit(heading));
    }
    // A blank line between cases, where there must be one after each.
    let body = subject.cases()?.body()?;
    let is_between = |line: &Node| {
        line.is(Role::If) && line.all(Role::Jump).next().is_none() && line.text().len() < 80
    };
    let cause = text!(
        "The blank line is printed between cases, but one has to follow the last too.",
        "空行只输出在两组之间，但最后一组后面也要有。"
    );
    let between = body.statements().into_iter().filter(is_between);
    found.because(
        cause,
        between.map(|line| vec![line.removed(), body.closed_with(&subject.emit.print(""))]),
    );
    Some(())
}
