//! Changes to the loop over cases: what it reads, when it stops, and what it forgets.

use itertools::Itertools;

use super::{Found, Subject, each_and_all};
use crate::source::{Edit, Node, Role, Variable};

/// Something that outlives a case is set back before the next.
pub(super) fn resets(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, cases, step) = (subject.emit, subject.cases()?.body()?, subject.step?);
    let callers = subject.way_to(step).into_iter().skip(1).filter_map(Node::statement);
    let starts = subject
        .starts_of(step)
        .into_iter()
        .chain(callers)
        .chain(cases.statements().first().copied());
    let starts = Vec::from_iter(starts.filter(|start| start.stands_free()).unique());
    let cause = |name: &str| {
        text!(
            "`{name}` is not set back before each case, so it keeps what the last one left.",
            "每组数据开始前没有重置 `{name}`，它还留着上一组的内容。"
        )
    };
    // A cell goes back to its corner.
    for cell in subject.roles.iter().flat_map(|roles| &roles.cells).filter(|cell| cell.len() == 2) {
        let corners =
            ["0".into(), "1".into(), format!("{} - 1", subject.size), subject.size.into()];
        let reset = |corner: String| {
            Some(vec![
                starts
                    .first()?
                    .preceded_by(&emit.statement(&format!("{} = {corner}", cell.join(" = ")))),
            ])
        };
        found.because(cause(&cell.join("`, `")), corners.into_iter().filter_map(reset));
    }
    let written = Vec::from_iter(subject.writes(cases).into_iter().map(|write| write.store));
    for variable in
        subject.variables.iter().filter(|own| !cases.holds(own.name) && !own.is_parameter())
    {
        let store = subject.store(variable.name)?;
        // An old reset is moved, and one that cannot be is not hidden behind a second.
        let is_a_reset = |at: &Node| {
            let mut acts = at.nodes().filter(|own| {
                own.is(Role::Call)
                    || own.is(Role::Assignment)
                        && own.statement().is_some_and(|line| !line.is_loop())
            });
            let empties = |act: Node| {
                ["clear", "memset", "fill"].contains(&act.callee())
                    || act
                        .field("right")
                        .is_some_and(|value| value.all(Role::Name).next().is_none())
            };
            at.mentions(variable.text())
                && !subject.is_in_step(*at)
                && at.all(Role::If).all(Node::is_loop)
                && acts.all(|act| act.mentions(variable.text()) && empties(act))
        };
        let parts = subject
            .reached_from(cases)
            .into_iter()
            .flat_map(|part| part.all(Role::Block))
            .flat_map(Node::children);
        let old = parts.filter(|at| at.is(Role::Statement) || at.is_loop()).find(is_a_reset);
        let old = old.filter(|old| old.is_loop() || old.all(Role::Call).next().is_some());
        let places = starts.iter().filter(|start| variable.reaches(**start) || variable.is_field());
        let ways = match old {
            Some(old) => vec![(old.lifted(old), Some(old.removed()))],
            None if written.contains(&store)
                || variable.is_field()
                || variable.belongs_to(step.within(Role::Function).unwrap_or(step)) =>
            {
                ways_back(subject, variable)
            }
            None => continue,
        };
        let edits = places.cartesian_product(ways).map(|(start, (reset, more))| {
            [start.preceded_by(&reset)].into_iter().chain(more).collect()
        });
        found.because(cause(variable.text()), edits);
    }
    Some(())
}

/// Each with the header that it needs.
fn ways_back(subject: &Subject, variable: &Variable) -> Vec<(String, Option<Edit>)> {
    let (emit, kind) = (subject.emit, subject.code.unaliased(variable.kind));
    let is_own = variable.is_field() && !subject.code.language.has_declarations;
    let name = &format!("{}{}", if is_own { "self." } else { "" }, variable.text());
    let (cleared, (wipes, header)) = (format!("{name}.clear()"), emit.wipes);
    let ways = match (variable.dimensions, subject.first_value(variable)) {
        _ if variable.owner.text().starts_with("const") => Vec::new(),
        (1, _) if kind.contains('<') => {
            vec![format!("for (int i = 0; i < 4; i++) {name}[i].clear()")]
        }
        (1.., _) if kind.contains('<') || kind.contains("string") => Vec::new(),
        (1.., _) => {
            let wipe = |wipe: &&str| {
                (
                    emit.statement(&emit.fill(wipe, &[name])),
                    header.and_then(|header| emit.include(header)),
                )
            };
            return wipes.iter().map(wipe).collect();
        }
        _ if kind.contains('<') => vec![cleared],
        (_, Some(first)) if kind.is_empty() => vec![format!("{name} = {}", first.text()), cleared],
        (_, Some(first)) => vec![format!("{name} = {}", first.text())],
        (_, None) => {
            vec![format!("{name} = {}", if kind.starts_with("bool") { "false" } else { "0" })]
        }
    };
    ways.iter().map(|way| (emit.statement(way), None)).collect()
}

/// The 0 that ends the input is no case.
pub(super) fn closing_zero(subject: &Subject, found: &mut Found) -> Option<()> {
    let (body, emit) = (subject.cases()?.body()?, subject.emit);
    let stop = emit.when(&format!("{} == 0", subject.size), &emit.statement("break"));
    let read = body.statements().into_iter().find(|line| line.mentions(subject.size));
    let edits =
        [body.opened_with(&stop)].into_iter().chain(read.map(|line| line.followed_by(&stop)));
    let cause = text!(
        "The 0 that ends the input is taken for a case.",
        "表示输入结束的 0 被当成了一组数据。"
    );
    found.because(cause, edits.map(|edit| vec![edit]));
    Some(())
}

pub(super) fn rows_from_one(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_read = |row: &Node| {
        let is_streamed = row.parent().is_some_and(|at| at.has_operator(&[">>"]));
        is_streamed
            || row.within(Role::Call).is_some_and(|call| ["scanf", "gets"].contains(&call.callee()))
    };
    for row in subject.code.all(Role::Index).filter(is_read) {
        let cause = text!(
            "`{}` is read from its column 0 on, but used from column 1.",
            "`{}` 是从第 0 列开始读入的，使用时却从第 1 列开始。",
            row.text()
        );
        found.because(cause, [vec![row.to(format!("{} + 1", row.text()))]]);
    }
    Some(())
}

/// A blank line, or white space, may stand where the size is read.
pub(super) fn blank_lines(subject: &Subject, found: &mut Found) -> Option<()> {
    let emit = subject.emit;
    let cause = text!(
        "A blank line in the input is read as if it were the size.",
        "输入里的空行被当成 N 读了进来。"
    );
    let sets_the_size = |read: &Node| {
        let first =
            read.statement().and_then(|line| line.all(Role::Name).find(|name| !name.is_member()));
        first.is_some_and(|name| name.text() == subject.size)
            && !read.ancestors().any(|at| at.place() == "condition")
    };
    let skipping = |read: Node| {
        let [_, phrase] = emit.skipping.iter().find(|[name, _]| *name == read.callee())?;
        let text = emit.fill(phrase, &[read.text(), read.object().map_or("", Node::text)]);
        let is_safe = read.parent()?.is(Role::Arguments) || !text.contains(" or ");
        Some(vec![read.to(if is_safe { text } else { format!("({text})") })])
    };
    found.because(
        cause.clone(),
        each_and_all(subject.code.all(Role::Call).filter(sets_the_size).filter_map(skipping)),
    );
    // The line has a name.
    let line = subject
        .cases()?
        .body()?
        .statements()
        .into_iter()
        .find(|line| line.mentions(subject.size))?;
    let names = subject.uses(line).filter(|(name, _)| name.text() != subject.size);
    found.because(
        cause,
        names.map(|(name, _)| {
            vec![
                line.preceded_by(
                    &emit.when(&emit.is_blank(name.text()), &emit.statement("continue")),
                ),
            ]
        }),
    );
    Some(())
}
