//! Changes to the loop over cases: what it reads, when it stops, and what it forgets.

use itertools::{Itertools, iproduct};

use super::{Found, Subject};
use crate::source::{Edit, Node, Role, Variable};

/// Something that outlives a case is set back before the next.
pub(super) fn resets(subject: &Subject, found: &mut Found) -> Option<()> {
    let (emit, cases, step) = (subject.emit, subject.cases()?.body()?, subject.step?);
    let callers = subject.way_to(step).into_iter().skip(1).filter_map(Node::statement);
    let starts = subject.starts_of(step).into_iter().chain(callers);
    let starts = starts.chain(cases.statements().into_iter().take(1));
    let starts = starts.filter(|start| start.stands_free()).unique().collect_vec();
    let cause = |name: &str| {
        text!(
            "`{name}` is not set back before each case, so it keeps what the last one left.",
            "每组数据开始前没有重置 `{name}`，它还留着上一组的内容。"
        )
    };
    // A cell goes back to its corner.
    let corners = ["0", "1", "# - 1", "#"].map(|corner| corner.replace('#', subject.size));
    for (cell, corner) in iproduct!(subject.roles.iter().flat_map(|roles| &roles.cells), &corners) {
        let reset = emit.statement(&format!("{} = {corner}", cell.join(" = ")));
        found
            .because(cause(&cell.join("`, `")))
            .each(starts.first().map(|at| at.preceded_by(&reset)));
    }
    let (written, home) = (subject.writes(cases), step.within(Role::Function).unwrap_or(step));
    for own in subject.variables.iter().filter(|own| !cases.holds(own.name) && !own.is_parameter())
    {
        let is_written = written.iter().any(|write| Some(write.store) == subject.store(own.name));
        let ways = match old_reset(subject, cases, own.text()) {
            // It is moved, and one that cannot be is not hidden behind a second.
            Some(old) => vec![(old.lifted(old), Some(old.removed()))],
            None if is_written || own.is_field() || own.belongs_to(home) => ways_back(subject, own),
            None => continue,
        };
        for (at, (reset, more)) in iproduct!(&starts, ways) {
            let edits = [at.preceded_by(&reset)].into_iter().chain(more).collect();
            found
                .because(cause(own.text()))
                .extend((own.reaches(*at) || own.is_field()).then_some(edits));
        }
    }
    Some(())
}

/// A call or a loop that does nothing but empty that variable.
fn old_reset<'a>(subject: &Subject<'a>, cases: Node<'a>, name: &str) -> Option<Node<'a>> {
    let counts = |at: &Node| at.statement().is_none_or(Node::is_loop);
    let empties = |act: Node| {
        let is_constant =
            act.field("right").is_some_and(|value| value.all(Role::Name).count() == 0);
        act.mentions(name) && (is_constant || ["clear", "memset", "fill"].contains(&act.callee()))
    };
    let is_a_reset = |at: &Node| {
        let mut acts =
            at.all(Role::Call).chain(at.all(Role::Assignment).filter(|own| !counts(own)));
        let is_plain = !subject.is_in_step(*at) && at.all(Role::If).all(Node::is_loop);
        at.mentions(name) && is_plain && acts.all(empties)
    };
    let blocks = subject.reached_from(cases).into_iter().flat_map(|part| part.all(Role::Block));
    let mut all =
        blocks.flat_map(Node::children).filter(|at| at.is(Role::Statement) || at.is_loop());
    all.find(is_a_reset).filter(|old| old.is_loop() || old.all(Role::Call).next().is_some())
}

/// Each with the header that it needs.
fn ways_back(subject: &Subject, variable: &Variable) -> Vec<(String, Option<Edit>)> {
    let (emit, kind) = (subject.emit, subject.code.unaliased(variable.kind));
    let is_own = variable.is_field() && !subject.code.language.has_declarations;
    let name = &format!("{}{}", if is_own { "self." } else { "" }, variable.text());
    let (cleared, (wipes, header)) = (format!("{name}.clear()"), emit.wipes);
    let zero = if kind.starts_with("bool") { "false" } else { "0" };
    let set = format!("{name} = {}", subject.first_value(variable).map_or(zero, Node::text));
    let (ways, header) = match (variable.dimensions, kind.contains('<')) {
        _ if variable.owner.text().starts_with("const") => (vec![], None),
        (0, true) => (vec![cleared], None),
        (0, false) if kind.is_empty() => (vec![set, cleared], None),
        (0, false) => (vec![set], None),
        (1, true) => (vec![format!("for (int i = 0; i < 4; i++) {name}[i].clear()")], None),
        (_, has_items) if has_items || kind.contains("string") => (vec![], None),
        _ => (wipes.iter().map(|wipe| emit.fill(wipe, &[name])).collect(), header),
    };
    ways.iter().map(|way| (emit.statement(way), header.and_then(|own| emit.include(own)))).collect()
}

/// The first statement of a case that names the size.
fn reading<'a>(subject: &Subject<'a>) -> Option<Node<'a>> {
    subject.cases()?.body()?.statements().into_iter().find(|line| line.mentions(subject.size))
}

pub(super) fn closing_zero(subject: &Subject, found: &mut Found) -> Option<()> {
    let (body, emit) = (subject.cases()?.body()?, subject.emit);
    let stop = emit.when(&format!("{} == 0", subject.size), &emit.statement("break"));
    let cause = text!(
        "The 0 that ends the input is taken for a case.",
        "表示输入结束的 0 被当成了一组数据。"
    );
    found.because(cause).each([body.opened_with(&stop), reading(subject)?.followed_by(&stop)]);
    Some(())
}

pub(super) fn rows_from_one(subject: &Subject, found: &mut Found) -> Option<()> {
    let given = subject.code.calls(&["scanf", "gets"]).flat_map(Node::arguments);
    let streamed = subject.all(Role::Binary).filter_map(|at| Some(at.sides(&[">>"])?[1]));
    for row in given.chain(streamed).filter(|row| row.is(Role::Index)) {
        let text = row.text();
        found.because(text!(
            "`{text}` is read from its column 0 on, but used from column 1.",
            "`{text}` 是从第 0 列开始读入的，使用时却从第 1 列开始。"
        ));
        found.each([row.to(format!("{text} + 1"))]);
    }
    Some(())
}

/// A blank line, or white space, may stand where the size is read.
pub(super) fn blank_lines(subject: &Subject, found: &mut Found) -> Option<()> {
    let emit = subject.emit;
    let skipping = |read: Node| {
        let [_, phrase] = emit.skipping.iter().find(|[name, _]| *name == read.callee())?;
        let first = read.statement()?.all(Role::Name).find(|name| !name.is_member())?;
        let text = emit.fill(phrase, &[read.text(), read.object().map_or("", Node::text)]);
        let is_safe = read.parent()?.is(Role::Arguments) || !text.contains(" or ");
        (first.text() == subject.size)
            .then(|| read.to(if is_safe { text } else { format!("({text})") }))
    };
    found.because(text!(
        "A blank line in the input is read as if it were the size.",
        "输入里的空行被当成 N 读了进来。"
    ));
    found.each_and_all(subject.all(Role::Call).filter_map(skipping));
    // The line has a name.
    let line = reading(subject)?;
    let names = subject.uses(line).map(|own| own.0.text()).filter(|&name| name != subject.size);
    let skip = |name| emit.when(&emit.is_blank(name), &emit.statement("continue"));
    found.each(names.map(|name| line.preceded_by(&skip(name))));
    Some(())
}
