//! Changes to which value is read: an old one or a new one, a copy or the thing itself.

use itertools::Itertools;

use super::{Found, Subject};
use crate::source::{Node, Role};

/// A function gives back the new value of its first argument, and the call drops it.
pub(super) fn unused_results(subject: &Subject, found: &mut Found) -> Option<()> {
    let gives = |function: Node| function.all(Role::Jump).any(|jump| jump.result().is_some());
    let alone = subject.all(Role::Statement).filter_map(|line| line.children().next());
    let calls = alone.filter(|&at| at.is(Role::Call) && subject.callees(at).any(gives));
    let name = calls.clone().next()?.callee();
    let kept =
        |at: Node| Some(at.to(format!("{} = {}", at.arguments().first()?.text(), at.text())));
    found.because(text!("What `{name}` gives back is dropped.", "`{name}` 的返回值被丢掉了。"));
    found.each_and_all(calls.filter(|call| call.callee() == name).filter_map(kept));
    Some(())
}

/// What a step works out, such as the best way, starts from its first value in each step.
pub(super) fn fresh_values(subject: &Subject, found: &mut Found) -> Option<()> {
    for (target, value) in subject.definitions.iter().filter(|own| !subject.is_in_step(own.0)) {
        let name = target.text();
        let others = subject.definitions.iter().filter(|own| own.0.text() == name);
        let first =
            subject.played().into_iter().find(|at| others.clone().any(|own| at.holds(own.0)));
        let reset = subject.emit.statement(&format!("{name} = {}", value.text()));
        let cause =
            text!("`{name}` keeps its value from the step before.", "`{name}` 还留着上一步的值。");
        found
            .because(cause)
            .each(first.filter(|at| at.body().is_some()).map(|at| at.preceded_by(&reset)));
    }
    Some(())
}

/// `x += dx[g[x][y]]; y += dy[g[x][y]];` reads the second mark from the wrong cell.
pub(super) fn shared_values(subject: &Subject, found: &mut Found) -> Option<()> {
    let name = subject.emit.new_name(&["mark", "way"]);
    let is_value = |node: &Node| {
        [Role::Index, Role::Call, Role::Binary].contains(&node.role())
            && node.all(Role::Name).count() > 2
    };
    for block in subject.blocks() {
        for at in block.iter().positions(|node| node.is(Role::Statement) || node.is(Role::If)) {
            let later = block[at + 1..].iter().take(3).flat_map(|own| own.nodes());
            let is_repeated = |value: &Node| later.clone().any(|own| own.text() == value.text());
            let Some(value) = block[at].nodes().filter(is_value).find(is_repeated) else {
                continue;
            };
            let old = value.text();
            let all =
                block[at].nodes().chain(later).filter(|own| own.text() == old && is_value(own));
            let once = block[at].preceded_by(&subject.emit.declare("int", &name, old));
            found.because(text!(
                "`{old}` is read twice, and the cell has moved in between.",
                "`{old}` 读了两次，而两次之间位置已经变了。"
            ));
            found.extend([all.map(|own| own.to(&name)).chain([once]).collect()]);
        }
    }
    Some(())
}

/// Two names for one list, where a copy was meant.
pub(super) fn aliases(subject: &Subject, found: &mut Found) -> Option<()> {
    let (copy, stored) = (subject.emit.copy?, subject.code.calls(&["append", "add"]));
    let values =
        subject.definitions.iter().map(|own| own.1).chain(stored.flat_map(Node::arguments));
    let lists = subject.all(Role::Index).filter_map(Node::object).map(Node::text).collect_vec();
    let copies = |value: Node| {
        let names = value.children().filter(|_| value.is(Role::List)).chain([value]);
        let names = names.filter(|name| name.is(Role::Name) && lists.contains(&name.text()));
        names.map(|name| name.to(format!("{}{copy}", name.text()))).collect_vec()
    };
    found.because(text!(
        "This shares a list that changes later, where it needs a copy.",
        "这里需要一份副本，却共用了之后还会改变的列表。"
    ));
    found.extend(values.map(copies));
    Some(())
}
