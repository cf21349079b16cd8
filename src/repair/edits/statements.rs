//! Changes of whole statements: which there are, in what order, and where a run goes next.

use itertools::{Itertools, iproduct};

use super::{Found, Subject};
use crate::repair::outline::verdict_in;
use crate::repair::roles::whole;
use crate::source::{Edit, Exit, Node, Role, Variable};

pub(super) fn removed(subject: &Subject, found: &mut Found) -> Option<()> {
    // A sentence that is never printed is never printed wrongly, but that fixes nothing.
    let has_all = |node: &Node, verdict| subject.sentences(verdict).all(|text| node.holds(text));
    let is_optional = |node: &Node| {
        [Role::Statement, Role::If, Role::Jump].contains(&node.role())
            && node.exit() != Some(Exit::Return)
            && !node.nodes().filter_map(verdict_in).any(|verdict| has_all(node, verdict))
    };
    found.each(subject.blocks().flatten().filter(is_optional).map(Node::removed));
    Some(())
}

/// Two neighbouring runs of statements change places. The shorter one moves.
pub(super) fn reordered(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_fixed =
        |at: &Node| at.is(Role::Function) || at.is(Role::Jump) || at.kind().contains("case");
    for block in subject.blocks().filter(|block| block.len() <= 24) {
        let longest = if block == subject.played() { 10 } else { 2 };
        for (middle, before, after) in iproduct!(1..block.len(), 1..=longest, 1..=longest) {
            let both = block.get(middle.wrapping_sub(before)..middle + after).unwrap_or_default();
            let Some((one, other)) = both.split_at_checked(before) else { continue };
            let declared = one.iter().filter(|at| at.is(Role::Declaration));
            let mut uses = other.iter().flat_map(|&at| subject.uses(at));
            let depends = uses.any(|(_, own)| declared.clone().any(|at| at.holds(own.name)));
            if !depends && before.min(after) <= 4 && !both.iter().any(is_fixed) {
                let texts = [one, other].map(|run| run[0].lifted(run[run.len() - 1]));
                let (gone, new) = match texts[0].len() <= texts[1].len() {
                    true => (one, other[after - 1].followed_by(&texts[0])),
                    false => (other, one[0].preceded_by(&texts[1])),
                };
                found.extend([vec![gone[0].removed_to(*gone.last()?), new]]);
            }
        }
    }
    Some(())
}

/// A statement crosses the brace of the loop or the `if` next to it.
pub(super) fn moved_in_or_out(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_simple = |node: &&Node| node.is(Role::Statement) || node.is(Role::Declaration);
    for block in subject.blocks() {
        for (at, owner) in block.iter().enumerate().filter(|own| !own.1.is(Role::Function)) {
            let Some(body) = owner.body().filter(|body| !body.statements().is_empty()) else {
                continue;
            };
            for &node in block[at.saturating_sub(2)..at].iter().filter(is_simple) {
                found.extend([vec![node.removed(), body.opened_with(&node.lifted(node))]]);
            }
            if let Some(&node) = block.get(at + 1).filter(is_simple) {
                found.extend([vec![node.removed(), body.closed_with(&node.lifted(node))]]);
            }
            let inner = body.statements();
            let Some((&last, others @ [first, ..])) = inner.split_last() else { continue };
            for &node in others.iter().filter(|&at| at == first || at.is(Role::Declaration)) {
                found.extend([vec![node.removed(), owner.preceded_by(&node.lifted(node))]]);
            }
            let (span, text) = (last.span(), last.lifted(last));
            found.extend([match subject.code.language.has_declarations {
                _ if last.exit().is_some_and(|exit| exit != Exit::Return) => continue,
                true => vec![last.removed(), owner.followed_by(&text)],
                // Python's block ends with its last statement, which only has to lose an indent.
                false => {
                    let span = span.start - last.indent().len()..span.end;
                    vec![Edit { span, text: textwrap::indent(&text, owner.indent()) }]
                }
            }]);
        }
    }
    Some(())
}

/// Branches that must exclude each other, or must not.
pub(super) fn elses_and_breaks(subject: &Subject, found: &mut Found) -> Option<()> {
    let is_open = |node: &Node| node.branches().last().is_some_and(|last| last.test.is_some());
    let chained = |test: &Node| Edit::insertion(test.span().start, subject.emit.otherwise);
    for block in subject.blocks() {
        for run in block.chunk_by(|one, other| is_open(one) && other.text().starts_with("if")) {
            found.each_and_all(run[1..].iter().map(chained));
        }
    }
    let kinds = ["case_statement", "switch_block_statement_group"];
    let cases = subject.code.root().nodes().filter(|at| kinds.contains(&at.kind()));
    let cases = cases.filter(|at| at.text().starts_with("case") && at.all(Role::Jump).count() == 0);
    found.each_and_all(cases.filter_map(|at| Some(at.children().last()?.followed_by("break;"))));
    let (word, text) = (subject.emit.otherwise, &subject.code.text);
    let elses = text.match_indices(word).filter(|own| text[own.0 + word.len()..].starts_with("if"));
    found.each(elses.map(|(at, _)| Edit::deletion(at..at + word.len())));
    Some(())
}

/// What should be done again and again is done once, or the other way round.
pub(super) fn repeats(subject: &Subject, found: &mut Found) -> Option<()> {
    let outer = [subject.step, subject.cases()];
    let inner = subject.all(Role::Loop).filter(|&at| !outer.contains(&Some(at)));
    let words = inner.filter_map(|at| at.pieces().next()).filter(|word| word.text() == "while");
    found.each_and_all(words.map(|word| word.to("if")));
    let around = subject.heading()?.ancestors().filter(|at| at.is(Role::If) && !at.is_loop());
    found.each(around.filter_map(|test| Some(test.pieces().next()?.to("while"))));
    Some(())
}

/// One way of leaving for another, or a `break` where the chase or a search goes on.
pub(super) fn jumps(subject: &Subject, found: &mut Found) -> Option<()> {
    let label = subject.cases().and_then(|cases| cases.children().find(|at| at.kind() == "label"));
    let ways = ["break", "continue", "return"].map(String::from).into_iter();
    let ways = ways.chain([format!("return {}", subject.emit.yes)]);
    let is_in_a_loop = |node: &Node| node.ancestors().any(Node::is_loop);
    let plain = subject.all(Role::Jump).filter(|at| at.children().all(|own| own.text() == "0"));
    let plain = plain.filter(is_in_a_loop);
    for way in ways.chain(label.map(|label| format!("continue {}", label.text()))) {
        let end = |jump: Node| if jump.text().ends_with(';') { ";" } else { "" };
        let left = |jump: Node| jump.to(way.clone() + end(jump));
        found.each(plain.clone().map(left));
        found.extend([plain.clone().filter(|&at| subject.is_in_step(at)).map(left).collect()]);
    }
    let bodies = subject.all(Role::If).filter(is_in_a_loop).filter_map(Node::body);
    let open = bodies.filter(|body| body.all(Role::Jump).next().is_none());
    found.each(open.map(|body| body.closed_with(&subject.emit.statement("break"))));
    Some(())
}

/// A function that nothing calls is given what its parameters are named as, or the cells.
pub(super) fn forgotten_calls(subject: &Subject, found: &mut Found) -> Option<()> {
    let cells = subject.roles.iter().flat_map(|roles| &roles.cells);
    let cells = cells.flat_map(|cell| whole(cell).map_or(cell.clone(), |own| vec![own.into()]));
    let cells = cells.chain(subject.clock.map(String::from)).collect_vec();
    for &function in &subject.unreached {
        let own = subject.parameters(function).into_iter().map(Variable::text).collect_vec();
        let (name, given) = (function.name(), cells.iter().take(own.len()).join(", "));
        found.because(text!("`{name}` is never called.", "`{name}` 从未被调用。"));
        for list in [own.join(", "), format!("&mut {given}"), given].into_iter().unique() {
            let call = subject.emit.statement(&format!("{name}({list})"));
            found.each(subject.played().iter().map(|line| line.followed_by(&call)));
            found.each(subject.cases().and_then(Node::body).map(|body| body.opened_with(&call)));
        }
    }
    Some(())
}

/// The number of the case, or the clock, is never raised.
pub(super) fn forgotten_counts(subject: &Subject, found: &mut Found) -> Option<()> {
    let printed = subject.heading().and_then(|text| subject.uses(text.statement()?).last());
    let counts =
        [(printed.map(|own| own.0.text()), subject.cases()), (subject.clock, subject.step)];
    for (name, body) in counts.into_iter().filter_map(|(name, owner)| name.zip(owner?.body())) {
        let raise = subject.emit.statement(&format!("{name} += 1"));
        found.each([body.closed_with(&raise), body.opened_with(&raise)]);
    }
    Some(())
}
