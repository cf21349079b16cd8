//! Every change that is tried. A kind of change is one function, and one row of [`KINDS`].

mod cases;
mod copies;
mod edges;
mod endings;
mod flow;
mod marks;
mod output;
mod siblings;
mod sizes;
mod statements;
mod states;
#[cfg(test)]
mod tests;
mod tokens;
mod typos;
mod walk;

use std::collections::HashSet;

use itertools::Itertools;

use super::landmarks;
use super::outline::Outline;
use crate::Verdict;
use crate::diagnose::finding::{Finding, Strength};
use crate::rules::FindingCode;
use crate::rules::Part::{self, *};
use crate::source::{Edit, Node, Role, suspects, words};
use crate::text::Text;

/// Edits that belong together.
#[derive(Clone)]
pub(super) struct Change {
    pub edits: Vec<Edit>,
    /// The lower, the likelier and the more natural.
    pub cost: u32,
    /// Whether it is one of the likeliest for a finding.
    pub is_aimed: bool,
    /// Set if the kind of change tells the mistake better than the answers can.
    pub reason: Option<Text>,
    /// Whether the source itself shows the mistake. A quick build may hide such a one.
    pub is_evident: bool,
    /// If it only adds what is missing: the lines that go wrong for the lack of that.
    pub related: Vec<usize>,
}

/// The changes of one kind, and what they all fix, if that is one thing.
#[derive(Default)]
pub struct Found {
    changes: Vec<Vec<Edit>>,
    reason: Option<Text>,
    /// Lines that should have done what these changes do.
    related: Vec<usize>,
}

impl Found {
    fn push(&mut self, edits: Vec<Edit>) {
        self.changes.push(edits);
    }

    fn extend(&mut self, changes: impl IntoIterator<Item = Vec<Edit>>) {
        self.changes.extend(changes);
    }

    /// Adds each change, and then all together: one mistake is often made twice.
    fn each_and_all(&mut self, changes: impl IntoIterator<Item = Vec<Edit>>) {
        let changes = Vec::from_iter(changes);
        let together = changes.concat();
        self.extend(changes.into_iter().chain([together]));
    }
}

/// Adds what it finds. It gives up with `None` where the source lacks what it needs.
type Finder = fn(&Outline, &mut Found) -> Option<()>;

/// Each kind with its cost, and the parts that it can fix. With none, it is blind.
const KINDS: &[(Finder, u32, &[Part])] = &[
    (tokens::boundaries, 2, &[]),
    (tokens::numbers, 3, &[]),
    (tokens::clock_or_size_by_one, 4, &[]),
    (tokens::dropped_operands, 4, &[]),
    (tokens::signs, 5, &[]),
    (tokens::swapped_items, 5, &[]),
    (tokens::twin_names, 5, &[]),
    (tokens::wrapped, 6, &[]),
    (tokens::counters, 6, &[]),
    (tokens::names, 7, &[]),
    (tokens::any_name_by_one, 10, &[]),
    (typos::bodies, 0, &[]),
    (typos::brackets, 1, &[]),
    (typos::chains, 0, &[]),
    (typos::idle_statements, 0, &[]),
    (typos::shadows, 2, &[]),
    (typos::comparisons, 2, &[]),
    (siblings::missing_sibling, 3, &[Moves, Memory, Crash]),
    (flow::negations, 4, &[]),
    (flow::repeats, 2, &[]),
    (flow::jumps, 4, &[]),
    (flow::flags, 3, &[]),
    (flow::loop_counters, 4, &[]),
    (statements::removed, 4, &[]),
    (statements::elses_and_breaks, 4, &[]),
    (statements::branches, 3, &[]),
    (statements::swapped_branches, 4, &[]),
    (statements::reordered, 5, &[]),
    (statements::moved_in_or_out, 6, &[]),
    (statements::forgotten_calls, 3, &[]),
    (statements::forgotten_counts, 3, &[]),
    (copies::unused_results, 3, &[Moves]),
    (copies::stored_back, 1, &[Moves]),
    (copies::fresh_values, 2, &[Moves, Loop]),
    (copies::later_declarations, 4, &[Moves, Loop]),
    (copies::saved_copies, 6, &[Moves]),
    (statements::mirrored, 6, &[Moves]),
    (copies::aliases, 3, &[Moves, Loop]),
    (copies::shared_values, 4, &[Moves, Memory]),
    (copies::by_reference, 1, &[Moves, Loop]),
    (walk::squares, 1, &[Moves]),
    (walk::exact_distances, 1, &[Moves]),
    (walk::staying, 3, &[Moves]),
    (walk::fifth_choice, 3, &[Moves]),
    (walk::new_best, 2, &[Moves]),
    (walk::first_of_equals, 2, &[Moves]),
    (walk::order_of_trying, 4, &[Moves]),
    (marks::turning, 2, &[Moves]),
    (marks::letters, 3, &[Moves]),
    (marks::one_letter, 3, &[Moves, Crash]),
    (marks::never_turned, 4, &[Moves]),
    (marks::tables, 4, &[Moves]),
    (marks::numbering, 7, &[Moves]),
    (marks::missing_branch, 3, &[Moves]),
    (marks::missing_item, 2, &[Moves]),
    (edges::whole_tests, 4, &[Moves, Memory, Crash]),
    (edges::wrapping, 4, &[Moves, Memory, Crash]),
    (edges::open_ways, 4, &[Moves, Memory, Crash]),
    (edges::open_sides, 4, &[Moves, Memory, Crash]),
    (states::phase, 1, &[Loop]),
    (states::safe_keys, 2, &[Loop]),
    (states::longer_states, 3, &[Loop]),
    (states::every_field, 2, &[Loop, Catch]),
    (states::longer_lists, 1, &[Loop]),
    (states::orders_of_states, 3, &[Loop]),
    (states::storing, 3, &[Loop]),
    (endings::printed_step, 2, &[Loop, Catch, Output]),
    (endings::step_in_a_sentence, 2, &[Output]),
    (endings::catch_test, 3, &[Catch, Moves]),
    (endings::catch_at_the_start, 4, &[Catch, Time, Memory]),
    (endings::like_the_others, 3, &[Output, Loop, Catch, Moves]),
    (endings::loop_test, 6, &[Loop]),
    (endings::far_limits, 1, &[Limit, Time]),
    (endings::step_limit, 4, &[Limit, Time, Output]),
    (cases::resets, 2, &[BetweenCases]),
    (cases::whole_resets, 1, &[BetweenCases]),
    (cases::closing_zero, 2, &[Input, Output, Time]),
    (cases::rows_from_one, 3, &[Moves, Input]),
    (cases::blank_lines, 2, &[Input]),
    (cases::trimmed, 2, &[Input, Crash]),
    (output::spelling, 1, &[Output]),
    (output::separators, 1, &[Output]),
    (output::heading, 2, &[Output]),
    (output::line_ends, 2, &[Output]),
    (sizes::larger, 2, &[Memory, Input, BetweenCases]),
    (sizes::types, 4, &[Memory, Loop, Time]),
];

/// What a change costs more if no finding is about its part, and if none is about its line.
const UNAIMED: u32 = 4;
const ELSEWHERE: u32 = 3;

/// The likeliest first. `said` is what the compiler did.
pub(super) fn changes(outline: &Outline, findings: &[Finding], said: &str) -> Vec<Change> {
    let (code, keys) = (outline.code, outline.keys());
    let places =
        Vec::from_iter(findings.iter().flat_map(|finding| landmarks::lines(outline, finding)));
    let mut all = evident(outline, findings, said);
    for &(find, cost, parts) in KINDS {
        let mut found = Found::default();
        find(outline, &mut found);
        let aim = findings.iter().find(|finding| parts.contains(&finding.part()));
        let is_unaimed = !parts.is_empty() && aim.is_none();
        let aimed_at =
            Vec::from_iter(aim.into_iter().flat_map(|aim| landmarks::lines(outline, aim)).take(2));
        // A blind kind could be anywhere, and the moves have many places.
        let goes_by_place = (parts.is_empty() || parts.contains(&Moves)) && !places.is_empty();
        for edits in found.changes {
            let is_placed =
                edits.iter().any(|edit| places.contains(&code.line_at(edit.span.start)));
            let cost = cost
                + UNAIMED * u32::from(is_unaimed)
                + ELSEWHERE * u32::from(goes_by_place && !is_placed);
            if !parts.is_empty() || !edits.iter().any(|edit| may_move_a_collision(&keys, edit)) {
                let only_adds =
                    edits.iter().all(|edit| edit.span.is_empty() && edit.text.contains('\n'));
                let related = match parts {
                    [BetweenCases] if only_adds => declared(outline, &edits),
                    _ if only_adds && !parts.contains(&Moves) && !parts.contains(&Output) => {
                        aimed_at.clone()
                    }
                    _ => found.related.clone(),
                };
                all.push(Change {
                    edits,
                    cost,
                    is_aimed: aim.is_some() && cost < UNAIMED,
                    reason: found.reason.clone(),
                    is_evident: false,
                    related,
                });
            }
        }
    }
    all.iter_mut()
        .for_each(|change| change.edits.retain(|edit| code.text[edit.span.clone()] != edit.text));
    all.sort_by_key(|change| (change.cost, change.edits.len()));
    let mut seen = HashSet::new();
    all.retain(|change| !change.edits.is_empty() && seen.insert(change.edits.clone()));
    all.retain(|change| !takes_a_sentence_away(outline, &change.edits));
    all
}

/// The cures of pitfalls, and more room where a run went out of bounds.
fn evident(outline: &Outline, findings: &[Finding], said: &str) -> Vec<Change> {
    let mut all = Vec::new();
    for suspect in suspects(outline.code, said) {
        let told = suspect.pitfall.told();
        let is_cause = findings
            .iter()
            .any(|found| found.strength() == Strength::InSource && found.code() == told.code);
        let (cost, is_evident) = (u32::from(!is_cause) * UNAIMED, is_cause || suspect.is_sure);
        all.extend(suspect.cures.into_iter().map(|edits| Change {
            edits,
            cost,
            is_aimed: is_cause,
            reason: Some(told.brief.clone()).filter(|_| is_evident),
            is_evident,
            related: vec![suspect.line],
        }));
    }
    for finding in findings.iter().filter(|finding| finding.code() == FindingCode::OutOfBounds) {
        let edits = finding.line.map(|line| sizes::room_on(outline, line)).unwrap_or_default();
        all.push(Change {
            edits,
            cost: 0,
            is_aimed: true,
            reason: Some(finding.told().text),
            is_evident: true,
            related: Vec::new(),
        });
    }
    all
}

/// The line that makes the first variable which these edits name.
fn declared(outline: &Outline, edits: &[Edit]) -> Vec<usize> {
    let variable = |name| outline.variables.iter().find(|variable| variable.text() == name);
    Vec::from_iter(words(&edits[0].text).find_map(variable).map(|variable| variable.name.line()))
}

/// A sentence that is never printed is never printed wrongly, but that fixes nothing.
fn takes_a_sentence_away(outline: &Outline, edits: &[Edit]) -> bool {
    let [Edit { span, text }] = edits else { return false };
    let is_lost = |verdict| {
        let mut places =
            outline.sentences(verdict).map(|sentence| sentence.span().start).peekable();
        places.peek().is_some() && places.all(|place| span.contains(&place))
    };
    text.is_empty()
        && [Verdict::Caught, Verdict::Impossible, Verdict::NotSure].into_iter().any(is_lost)
}

/// A blind edit of a key may pass every test and still collide.
fn may_move_a_collision(keys: &[Node], edit: &Edit) -> bool {
    let is_inside =
        |key: &Node| key.span().start <= edit.span.start && edit.span.end <= key.span().end;
    let renames = |key: &Node| {
        key.all(Role::Name).any(|name| name.span() == edit.span)
            && edit.text.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    keys.iter().any(|key| is_inside(key) && !renames(key))
}

/// The other orders of `count` things: all of them for four, and else each swap of two.
fn orders(count: usize) -> Vec<Vec<usize>> {
    let swaps = |order: &Vec<usize>| {
        let pairs = (0..count).flat_map(|last| (0..last).map(move |first| (first, last)));
        Vec::from_iter(pairs.map(|(first, last)| {
            let mut order = order.clone();
            order.swap(first, last);
            order
        }))
    };
    let mut all = vec![Vec::from_iter(0..count)];
    for _ in 0..if count == 4 { 3 } else { 1 } {
        all = all.iter().cloned().chain(all.iter().flat_map(swaps)).unique().collect();
    }
    all.split_off(1)
}

/// Puts the `items` in that `order`.
fn permuted(items: &[Node], order: &[usize]) -> Vec<Edit> {
    items.iter().zip(order).map(|(item, &from)| item.to(items[from].text())).collect()
}

/// A line for a header that the source lacks.
fn including(outline: &Outline, header: &str) -> Option<Edit> {
    let has = |name: &str| outline.code.text.contains(name);
    let is_there = has(&format!("<{header}.h>")) || has(&format!("<c{header}>")) || has("<bits/");
    (!is_there).then(|| Edit { span: 0..0, text: format!("#include <{header}.h>\n") })
}
