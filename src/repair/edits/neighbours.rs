//! Adds the missing one of several alike: a statement, a branch, a test or an item is copied, for the
//! other coordinate, the other figure, the opposite way or the next mark.

use itertools::Itertools;

use super::{Found, Subject, marks_in};
use crate::repair::exits;
use crate::source::{Emitter, Node, Role, words};

type Pairs<'a> = Vec<(&'a str, &'a str)>;

/// Each word stands for the one after it, and the last of a group for the first.
fn groups(groups: &'static str) -> Pairs<'static> {
    let words = groups.split(", ").map(|group| group.split(' ').collect_vec());
    words.flat_map(|group| group.into_iter().circular_tuple_windows()).collect()
}

fn both_ways<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> Pairs<'a> {
    pairs.flat_map(|(one, other)| [(one, other), (other, one)]).collect()
}

/// In each, a word has the first partner that is listed for it.
fn exchanges<'a>(subject: &Subject<'a>) -> Vec<Pairs<'a>> {
    let twins = subject.twins().into_iter().map(|[one, other]| (one.text(), other.text()));
    let axes = [both_ways(twins), groups("x y, first second")].concat();
    let figures = subject.roles.into_iter().flat_map(|roles| roles.names(0).zip(roles.names(1)));
    let classes = subject.all(Role::Class).map(|class| subject.fields(class));
    let fields =
        classes.filter(|all| all.len() > 2).flat_map(|all| all.into_iter().permutations(2));
    let usual = [
        axes.clone(),
        axes.iter().copied().rev().collect(),
        groups("0 1"),
        both_ways(figures.filter(|(one, other)| one != other)),
        [axes, groups("E S, W N, 0 2, 1 3")].concat(),
        groups("+ -, ++ --, += -=, -1 1, E W, S N"),
        groups("+ -, ++ --, += -=, -1 1, E W, S N, < >, <= >="),
        groups("E W S N, 0 1 2 3"),
    ];
    usual.into_iter().chain(fields.map(|pair| vec![(pair[0].text(), pair[1].text())])).collect()
}

pub(super) fn copied(subject: &Subject, found: &mut Found) -> Option<()> {
    let (exchanges, emit) = (exchanges(subject), subject.emit);
    let copies = |first: Node, last: Node, around: Node| {
        let texts = exchanges.iter().map(|pairs| exchanged(first, last, pairs));
        texts.filter(|text| !bare(around.text()).contains(&bare(text))).unique().collect_vec()
    };
    for block in subject.all(Role::Block) {
        let all = block.statements();
        for run in all.chunk_by(|one, other| one.kind() == other.kind()) {
            for &own in run.iter().filter(|&&own| is_model(own)) {
                for text in copies(own, own, block) {
                    // After a statement that sets the same, it would only hide a wrong value.
                    let target = |text: &str| Some(bare(text.split_once(" = ")?.0));
                    let hides =
                        |at: &Node| target(&text).is_some() && target(at.text()) == target(&text);
                    // The treasure's copy of her drift belongs after her walk.
                    let its = subject.roles.and_then(|roles| roles.names(1).next());
                    let is_its =
                        its.is_some_and(|name| !own.mentions(name) && words(&text).contains(&name));
                    let walk = all.iter().rfind(|&&at| is_its && exits::moves(subject, at));
                    let after = walk.into_iter().chain([&own, run.last()?, all.last()?]);
                    let after = after.filter(|at| !hides(at) && at.exit().is_none());
                    found.each(
                        after.map(|at| at.followed_by(&text)).chain([run[0].preceded_by(&text)]),
                    );
                }
            }
        }
    }
    for chain in subject.all(Role::If) {
        let (branches, line) = (chain.branches(), format!("\n{}", chain.indent()));
        let is_open = branches.len() > 1 && branches.iter().all(|branch| branch.test.is_some());
        let bodies = branches.iter().map(|branch| branch.body).filter(|_| is_open);
        for text in bodies.filter_map(|at| Some(copies(at.parent()?, at, chain))).flatten() {
            let branch = text.trim_start_matches("el").replace('\n', &line);
            found.each([chain.to(format!("{}{line}{}{branch}", chain.text(), emit.otherwise))]);
        }
    }
    for test in subject.all(Role::Binary).filter(|test| test.has_operator(&["==", "!="])) {
        let around = test.statement().and_then(|line| line.condition().or(Some(line)))?;
        let join = if test.has_operator(&["=="]) { Emitter::all } else { Emitter::any };
        let longer = |text: String| test.to(join(emit, [test.text().into(), text]));
        found.each(copies(test, test, around).into_iter().map(longer));
    }
    for list in subject.all(Role::List).filter(|list| (3..=4).contains(&list.children().count())) {
        let still = list.children().next()?.text().replace("-1", "0").replace('1', "0");
        let texts = list.children().flat_map(|item| copies(item, item, list)).chain([still]);
        for (text, item) in texts.unique().cartesian_product(list.children()) {
            // As a change of one item, it would be built as one value.
            let whole = |both| list.to(subject.code.part_with(list.span(), &[item.to(both)]));
            found.each(
                [[&*text, item.text()], [item.text(), &text]].map(|two| whole(two.join(", "))),
            );
        }
    }
    Some(())
}

fn is_model(statement: Node) -> bool {
    let has = |role| statement.all(role).next().is_some();
    [Role::Statement, Role::If].contains(&statement.role())
        && [Role::Assignment, Role::Call, Role::Jump].into_iter().any(has)
        && !has(Role::Loop)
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
    let pieces = first.nodes().filter(|at| at.span().end <= span.end);
    let mut edits = pieces.filter_map(partner).collect_vec();
    edits.dedup_by(|inner, outer| inner.span.start < outer.span.end);
    first.code.part_with(span, &edits).replace(&format!("\n{}", first.indent()), "\n")
}
