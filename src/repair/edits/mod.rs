//! Every small change that is tried. A kind of change is one function, one row of [`KINDS`], and one
//! example in `tests.rs`. It stays only while it fixes a program of the benchmark that no other does.

mod cases;
mod copies;
mod edges;
mod endings;
mod marks;
mod neighbours;
mod output;
pub(super) mod sizes;
mod statements;
mod states;
#[cfg(test)]
mod tests;
mod tokens;
mod walk;

use super::checks::Stage::{self, *};
use super::exits::{self, Ending};
use super::job::Judged;
use super::outline::Outline;
use super::patch::{Change, Nature};
use super::thresholds::OTHER_STAGE;
use crate::Verdict;
use crate::source::{Edit, Node, Role, Variable, words};
use crate::text::Text;

/// Adds what it finds. It gives up with `None` where the source lacks what it needs.
type Finder = fn(&Subject, &mut Found) -> Option<()>;

pub(super) const REMOVED: &str = "removed";

const ANY: &[Stage] = &[];
const MOVES: &[Stage] = &[Drift, Walk];

/// The name, the cost, and the stages that it can make pass. What is for the form alone is true by itself.
const KINDS: &[(&str, Finder, u32, &[Stage])] = &[
    ("boundary", tokens::boundaries, 2, ANY),
    ("number", tokens::numbers, 3, ANY),
    ("by-one", tokens::by_one, 4, ANY),
    ("dropped-operand", tokens::dropped_operands, 3, ANY),
    ("sign", tokens::signs, 5, ANY),
    ("swapped-items", tokens::swapped_items, 5, ANY),
    ("other-cell", tokens::twin_names, 5, ANY),
    ("brackets", tokens::wrapped, 5, ANY),
    ("counter", tokens::counters, 6, ANY),
    ("name", tokens::names, 6, ANY),
    ("neighbour", neighbours::copied, 4, ANY),
    ("while-or-if", statements::repeats, 2, ANY),
    ("jump", statements::jumps, 3, ANY),
    (REMOVED, statements::removed, 3, ANY),
    ("else", statements::elses_and_breaks, 4, ANY),
    ("reordered", statements::reordered, 5, ANY),
    ("moved", statements::moved_in_or_out, 5, ANY),
    ("forgotten-call", statements::forgotten_calls, 3, ANY),
    ("forgotten-count", statements::forgotten_counts, 3, ANY),
    ("dropped-result", copies::unused_results, 3, MOVES),
    ("fresh-value", copies::fresh_values, 3, ANY),
    ("one-mark", copies::shared_values, 3, MOVES),
    ("copy", copies::aliases, 3, ANY),
    ("squares", walk::squares, 1, &[Walk]),
    ("exact-distance", walk::exact_distances, 1, &[Walk]),
    ("staying", walk::staying, 3, &[Walk]),
    ("new-best", walk::new_best, 2, &[Walk]),
    ("first-of-equals", walk::first_of_equals, 2, &[Walk]),
    ("order-of-ties", walk::order_of_ties, 1, &[Walk]),
    ("turning", marks::turning, 2, &[Drift]),
    ("replacements", marks::replacements, 2, &[Drift]),
    ("letters", marks::letters, 3, MOVES),
    ("never-turned", marks::never_turned, 3, MOVES),
    ("table", marks::tables, 4, MOVES),
    ("numbering", marks::numbering, 7, &[Drift]),
    ("edge-test", edges::tests, 4, MOVES),
    ("wrapping", edges::wrapping, 3, MOVES),
    ("phase", states::phase, 1, &[Answers]),
    ("key", states::safe_keys, 2, &[Answers]),
    ("longer-state", states::longer_states, 2, &[Answers]),
    ("field", states::fields, 2, &[Answers]),
    ("storing", states::storing, 3, &[Answers]),
    ("limit", endings::limit, 1, &[Answers]),
    ("printed-step", endings::printed_step, 2, &[Answers]),
    ("catch-test", endings::catch_test, 3, &[Answers]),
    ("catch-at-start", endings::catch_at_the_start, 4, &[Answers]),
    ("giving-up", endings::giving_up, 4, &[Answers]),
    ("reset", cases::resets, 2, ANY),
    ("closing-zero", cases::closing_zero, 2, ANY),
    ("row-from-one", cases::rows_from_one, 3, &[Drift]),
    ("blank-line", cases::blank_lines, 2, &[Answers]),
    ("spelling", output::spelling, 1, &[Form]),
    ("heading", output::heading, 2, &[Form]),
    ("line-end", output::line_ends, 2, &[Form]),
    ("size", sizes::larger, 4, ANY),
    ("type", sizes::types, 5, ANY),
];

/// The source, and what is known of it.
struct Subject<'a> {
    outline: &'a Outline<'a>,
    endings: Vec<Ending<'a>>,
}

impl<'a> std::ops::Deref for Subject<'a> {
    type Target = Outline<'a>;

    fn deref(&self) -> &Outline<'a> {
        self.outline
    }
}

/// The changes of one kind, each with its cause if the kind tells that better than a run.
#[derive(Default)]
struct Found {
    all: Vec<(Vec<Edit>, Option<Text>)>,
    cause: Option<Text>,
}

impl Found {
    /// For the changes that follow.
    fn because(&mut self, cause: Text) -> &mut Self {
        self.cause = Some(cause);
        self
    }

    fn extend(&mut self, changes: impl IntoIterator<Item = Vec<Edit>>) {
        self.all.extend(changes.into_iter().map(|edits| (edits, self.cause.clone())));
    }

    /// Each edit is a change.
    fn each(&mut self, edits: impl IntoIterator<Item = Edit>) {
        self.extend(edits.into_iter().map(|edit| vec![edit]));
    }

    /// So are all together: one mistake is often made twice.
    fn each_and_all(&mut self, edits: impl IntoIterator<Item = Edit>) {
        let all = Vec::from_iter(edits);
        self.each(all.clone());
        self.extend([all]);
    }
}

/// `stage` is the one that fails, if that is known.
pub(super) fn changes(
    outline: &Outline,
    stage: Option<Stage>,
    in_time: impl Fn() -> Judged<()>,
) -> Judged<Vec<Change>> {
    let (subject, mut all) = (Subject { outline, endings: exits::endings(outline) }, Vec::new());
    let keys = [states::keys(&subject), states::hashes(&subject)].concat();
    for &(kind, find, cost, stages) in KINDS {
        in_time()?;
        let mut found = Found::default();
        find(&subject, &mut found);
        let nature = if stages == [Form] { Nature::Certain } else { Nature::Guess };
        let is_aside = stage.is_some_and(|stage| !stages.is_empty() && !stages.contains(&stage));
        let cost = cost + OTHER_STAGE * u32::from(is_aside && nature == Nature::Guess);
        let is_unreached = |at: usize| subject.unreached.iter().any(|own| own.span().contains(&at));
        for (mut edits, cause) in found.all {
            edits.retain(|edit| subject.code.text[edit.span.clone()] != edit.text);
            let is_risky = stages.is_empty() && edits.iter().any(|edit| is_blind(&keys, edit));
            if !edits.iter().all(|edit| is_unreached(edit.span.start)) && !is_risky {
                let cause = cause.map(|text| (text, None));
                all.push(Change { kind, nature, edits, cost, cause, ..Change::default() });
            }
        }
    }
    Ok(all)
}

/// A blind edit of a key may pass every test and still collide. One name for another cannot.
fn is_blind(keys: &[Node], Edit { span, text }: &Edit) -> bool {
    let is_a_name = words(text).eq([text.as_str()]);
    let renames = |key: &Node| is_a_name && key.all(Role::Name).any(|name| name.span() == *span);
    let holds = |key: &Node| key.span().start <= span.start && span.end <= key.span().end;
    keys.iter().any(|key| holds(key) && !renames(key))
}

impl<'a> Subject<'a> {
    fn ending(&self, verdict: Verdict) -> Option<&Ending<'a>> {
        self.endings.iter().find(|ending| ending.verdict == Some(verdict))
    }

    fn blocks(&self) -> impl Iterator<Item = Vec<Node<'a>>> + use<'a> {
        self.code.all(Role::Block).map(Node::statements)
    }

    /// Variables that are declared side by side, as the row and the column of a cell are.
    fn twins(&self) -> Vec<[Variable<'a>; 2]> {
        // Of four in one declaration, the middle two are no pair.
        let is_astride = |one: &Variable| {
            let all = Vec::from_iter(self.variables.iter().filter(|own| own.owner == one.owner));
            all.len() % 2 == 0 && all.iter().skip(1).step_by(2).any(|own| own.name == one.name)
        };
        let are_twins = |[one, other]: &[Variable; 2]| {
            one.is_like(other) && other.name.line() <= one.name.line() + 1 && !is_astride(one)
        };
        self.variables.windows(2).map(|pair| [pair[0], pair[1]]).filter(are_twins).collect()
    }
}

/// In the order in which they turn.
const MARKS: [char; 4] = ['E', 'W', 'S', 'N'];

/// The marks in a letter or a string that holds nothing else.
fn marks_in(node: Node<'_>) -> Option<&str> {
    let inner = node.text().trim_start_matches('b').trim_matches(['"', '\'']);
    let is_quoted = node.is(Role::Letter) || node.is(Role::Text);
    let has_only_marks = inner.contains(MARKS) && inner.chars().all(|c| "EWSNX. ".contains(c));
    (is_quoted && has_only_marks).then_some(inner)
}

/// Puts the `items` in that `order`.
fn permuted(items: &[Node], order: &[usize]) -> Vec<Edit> {
    items.iter().zip(order).map(|(item, &from)| item.to(items[from].text())).collect()
}

/// Puts a run of statements under an `if`.
fn guarded(test: &str, run: &[Node]) -> Edit {
    let (first, last) = (run[0], run[run.len() - 1]);
    let text = first.code.emitter().when(test, &first.lifted(last));
    let span = first.span().start..last.span().end;
    Edit { span, text: text.replace('\n', &format!("\n{}", first.indent())) }
}
