//! Changes to what is printed.

use super::Found;
use crate::Verdict;
use crate::repair::outline::{Outline, verdict_in};
use crate::repair::phrases::receiver;
use crate::source::{Edit, Node, Role, pattern};

/// A string is written anew, around its place for a number and before its line ends.
pub fn spelling(outline: &Outline, found: &mut Found) -> Option<()> {
    let parts = pattern(
        r#"(?s)^(\w*["'](?:\\n)*)(.*?)(?:(%\w*[dis]|\{[^}]*\})(.*?))?((?:\\n|%n).*)?(["'])$"#,
    );
    for text in outline.code.all(Role::Text) {
        if outline.say.is_python() && text.text().contains('{') {
            found.push(vec![text.to(format!("f{}", text.text()))]);
        }
        let Some(old) = parts.captures(text.text()) else { continue };
        let part = |at: usize| old.get(at).map_or("", |part| part.as_str());
        let (heads, tail): (&[&str], _) = match verdict_in(text) {
            Some(Verdict::Caught) => (&["Get the treasure! At step ", "Get the treasure!"], "."),
            Some(Verdict::Impossible) => (&["Impossible. At step ", "Impossible."], "."),
            Some(_) => (&["Not sure."], ""),
            None if Some(text) == outline.heading() => (&["Case "], ":"),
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
        found.extend(heads.iter().map(spelled));
    }
    // The full stop after a number is missing, and so is its string.
    let ends = sentence_lines(outline).into_iter().filter_map(|line| {
        outline.uses(line).last().filter(|(name, _)| Some(name.text()) == outline.clock)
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
    found.each_and_all(ends.map(|(name, _)| stop(name)));
    Some(())
}

/// Python's `print` puts a space between its arguments, also before the last sign.
pub fn separators(outline: &Outline, found: &mut Found) -> Option<()> {
    let joined = |call: Node| {
        let &[.., number, sign] = &call.arguments()[..] else { return None };
        let span = number.span().start..sign.span().end;
        let text = format!("str({}) + {}", number.text(), sign.text());
        sign.is(Role::Text).then(|| vec![Edit { span, text }])
    };
    found.each_and_all(
        outline.code.calls(&["print"]).filter(|_| outline.say.is_python()).filter_map(joined),
    );
    Some(())
}

fn sentence_lines<'a>(outline: &Outline<'a>) -> Vec<Node<'a>> {
    outline
        .code
        .all(Role::Text)
        .filter(|&text| verdict_in(text).is_some())
        .filter_map(Node::statement)
        .collect()
}

/// No case has a heading. Its number is a variable that outlives a case.
pub fn heading(outline: &Outline, found: &mut Found) -> Option<()> {
    outline.heading().is_none().then_some(())?;
    let body = outline.cases()?.body()?;
    found.related = vec![outline.cases()?.line()];
    for start in outline.chase_starts().into_iter().filter(|&start| body.holds(start)) {
        let counts = outline
            .variables
            .iter()
            .filter(|count| count.reaches(start) && !body.holds(count.name));
        for number in
            counts.flat_map(|count| ["", " + 1"].map(|more| format!("{}{more}", count.text())))
        {
            found.push(vec![start.preceded_by(&outline.say.heading(&number))]);
        }
    }
    Some(())
}

/// One line end more, or one fewer.
pub fn line_ends(outline: &Outline, found: &mut Found) -> Option<()> {
    let lines = Vec::from_iter(
        sentence_lines(outline).into_iter().chain(outline.heading().and_then(Node::statement)),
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
        outline
            .cases()
            .and_then(Node::body)
            .map(|body| vec![body.closed_with(outline.say.blank_line())]),
    );
    // The lines are gathered in a list.
    let gathered = outline
        .heading()
        .and_then(|text| text.within(Role::Call))
        .filter(|call| ["append", "add"].contains(&call.callee()));
    found.extend(gathered.zip(outline.cases().and_then(Node::body)).and_then(|(call, body)| {
        let blank = format!("{}.{}(\"\")", receiver(call)?, call.callee());
        Some(vec![body.closed_with(&outline.say.statement(&blank))])
    }));
    for change in changes {
        let edit = |line: &Node| {
            let (span, text) = last_text(line)?;
            let (text, quote) = text.split_at_checked(text.len() - 1)?;
            Some(vec![Edit { span, text: change(text) + quote }])
        };
        let (heading, sentences) = lines.split_last()?;
        found.each_and_all(sentences.iter().filter_map(edit));
        found.extend(edit(heading));
    }
    // A blank line between cases, where there must be one after each.
    let body = outline.cases()?.body()?;
    let is_between = |line: &Node| {
        line.is(Role::If) && line.all(Role::Jump).next().is_none() && line.text().len() < 80
    };
    found.extend(
        body.statements()
            .into_iter()
            .filter(is_between)
            .map(|line| vec![line.removed(), body.closed_with(outline.say.blank_line())]),
    );
    Some(())
}
