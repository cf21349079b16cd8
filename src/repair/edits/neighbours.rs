//! Adds the missing one of several alike: a statement, a branch, a test or an item is copied, for the
//! other coordinate, the other figure, the opposite way or the next mark.

use itertools::Itertools;

use super::{Found, Subject, marks_in};
use crate::source::{Edit, Node, Role, words};

type Pairs<'a> = Vec<(&'a str, &'a str)>;

/// Each word stands for the one after it, and the last of a group for the first.
fn groups(groups: &'static str) -> Pairs<'static> {
    groups
        .split(", ")
        .flat_map(|group| Vec::from_iter(group.split(' ')).into_iter().circular_tuple_windows())
        .collect()
}

fn both_ways(pairs: Pairs) -> Pairs {
    pairs.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]).collect()
}

pub(super) fn copied(subject: &Subject, found: &mut Found) -> Option<()> {
    let twins = subject.twins().into_iter().map(|[one, other]| (one.text(), other.text()));
    let cells = subject.roles.map(|roles| [0, 1].map(|figure| Vec::from_iter(roles.names(figure))));
    let figures = Pairs::from_iter(
        cells
            .iter()
            .flat_map(|[hers, its]| hers.iter().copied().zip(its.iter().copied()))
            .filter(|(one, other)| one != other),
    );
    let axes = [both_ways(twins.collect()), groups("x y, first second")].concat();
    let fields = subject
        .code
        .all(Role::Class)
        .map(|class| Vec::from_iter(subject.fields(class).iter().map(|own| own.text())));
    let fields = fields
        .filter(|fields| fields.len() > 2)
        .flat_map(|fields| fields.into_iter().permutations(2))
        .map(|pair| vec![(pair[0], pair[1])]);
    let exchanges = [
        axes.clone(),
        groups("0 1"),
        both_ways(figures),
        [axes, groups("E S, W N, 0 2, 1 3")].concat(),
        groups("+ -, ++ --, += -=, -1 1, E W, S N"),
        groups("+ -, ++ --, += -=, -1 1, E W, S N, < >, <= >="),
        groups("E W S N, 0 1 2 3"),
    ];
    let exchanges = Vec::from_iter(exchanges.into_iter().chain(fields));
    let copies = |first: Node, last: Node, around: Node| {
        let texts = exchanges.iter().map(|pairs| exchanged(first, last, pairs));
        Vec::from_iter(texts.filter(|text| !bare(around.text()).contains(&bare(text))).unique())
    };

    for block in subject.code.all(Role::Block) {
        let all = block.statements();
        for (at, &own) in all.iter().enumerate().filter(|(_, own)| is_model(**own)) {
            let is_alike = |other: &&Node| other.kind() == own.kind();
            let (first, last) = (
                all[..at].iter().rev().take_while(is_alike).last().unwrap_or(&own),
                all[at..].iter().take_while(is_alike).last()?,
            );
            for text in copies(own, own, block) {
                // After a statement that sets the same, it would only hide a wrong value.
                let hides = |other: &&Node| {
                    own.is(Role::Statement)
                        && bare(other.text()).split('=').next() == bare(&text).split('=').next()
                        && text.contains(" = ")
                };
                let after = [&own, last, all.last()?]
                    .into_iter()
                    .filter(|other| !hides(other) && other.exit().is_none());
                found.extend(
                    after
                        .map(|other| other.followed_by(&text))
                        .chain([first.preceded_by(&text)])
                        .map(|edit| vec![edit]),
                );
            }
        }
    }
    for chain in subject.code.all(Role::If) {
        let branches = chain.branches();
        for branch in branches
            .iter()
            .filter(|_| branches.len() > 1 && branches.iter().all(|branch| branch.test.is_some()))
        {
            let Some(model) = branch.body.parent() else { continue };
            let joint = format!("\n{}{}", chain.indent(), subject.emit.otherwise);
            let texts = copies(model, branch.body, chain).into_iter().map(|text| {
                text.trim_start_matches("el").replace('\n', &format!("\n{}", chain.indent()))
            });
            found
                .extend(texts.map(|text| vec![chain.to(format!("{}{joint}{text}", chain.text()))]));
        }
    }
    for test in subject.code.all(Role::Binary).filter(|test| test.has_operator(&["==", "!="])) {
        let around = test.statement().and_then(|line| line.condition().or(Some(line)))?;
        let longer = |text: String| {
            let both = [test.text().into(), text];
            vec![test.to(if test.has_operator(&["=="]) {
                subject.emit.all(both)
            } else {
                subject.emit.any(both)
            })]
        };
        found.extend(copies(test, test, around).into_iter().map(longer));
    }
    for list in
        subject.code.all(Role::List).filter(|list| (3..=4).contains(&list.children().count()))
    {
        let items = Vec::from_iter(list.children());
        let still = items[0].text().replace("-1", "0").replace('1', "0");
        let texts = items.iter().flat_map(|&item| copies(item, item, list)).chain([still]).unique();
        for (text, item) in texts.filter(|text| words(text).count() > 0).cartesian_product(&items) {
            // As a change of one item, it would be built as one value.
            let whole =
                |both: String| vec![list.to(subject.code.part_with(list.span(), &[item.to(both)]))];
            found.extend(
                [format!("{text}, {}", item.text()), format!("{}, {text}", item.text())].map(whole),
            );
        }
    }
    // One ending lacks a statement that another has, such as the setting of a flag.
    for pair in subject.endings.iter().map(|ending| ending.branch.body).permutations(2) {
        let lacking = pair[1]
            .statements()
            .into_iter()
            .filter(|line| !pair[0].text().contains(line.text()) && line.exit().is_none());
        let add = |line: Node| match pair[0]
            .statements()
            .pop()
            .filter(|last| last.exit().is_some() && last.stands_free())
        {
            Some(last) => vec![last.preceded_by(line.text())],
            None => vec![pair[0].closed_with(line.text())],
        };
        found.extend(lacking.map(add));
    }
    Some(())
}

fn is_model(statement: Node) -> bool {
    let acts = statement
        .all(Role::Assignment)
        .chain(statement.all(Role::Call))
        .chain(statement.all(Role::Jump))
        .next()
        .is_some();
    [Role::Statement, Role::If].contains(&statement.role())
        && acts
        && statement.all(Role::Loop).next().is_none()
        && statement.all(Role::Text).all(|text| marks_in(text).is_some())
}

fn bare(text: &str) -> String {
    text.split_whitespace().collect()
}

/// The text from `first` to the end of `last`, with the partner for each word and sign.
fn exchanged(first: Node, last: Node, pairs: &Pairs) -> String {
    let partner = |piece: Node| {
        let word = marks_in(piece).unwrap_or(piece.text());
        let (_, other) = pairs.iter().find(|(own, _)| *own == word)?;
        // The 1 of `x + 1` and of `x > 1` is no mark, and no axis.
        let is_measure = word.ends_with(char::is_numeric)
            && piece.parent()?.has_operator(&["+", "-", "+=", "-=", "<", ">", "<=", ">=", "%"]);
        (!is_measure).then(|| piece.to(piece.text().replace(word, other)))
    };
    let span = first.span().start..last.span().end;
    let mut edits: Vec<Edit> =
        first.nodes().filter(|at| at.span().end <= span.end).filter_map(partner).collect();
    edits.dedup_by(|inner, outer| inner.span.start < outer.span.end);
    first.code.part_with(span, &edits).replace(&format!("\n{}", first.indent()), "\n")
}
