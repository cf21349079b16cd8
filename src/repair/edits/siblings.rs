//! Adds the missing one of several alike: the opposite way, or the same for the other coordinate.

use super::Found;
use super::tokens::twins;
use crate::repair::outline::{Outline, marks_in};
use crate::repair::phrases::{lifted, renamed};
use crate::source::{Node, Role};

type Pairs<'a> = [[&'a str; 2]];

const OPPOSITE_STEPS: &Pairs = &[["+", "-"], ["++", "--"], ["+=", "-="], ["1", "-1"]];
const OPPOSITE_TESTS: &Pairs = &[["<", ">"], ["<=", ">="]];
const OPPOSITE_MARKS: &Pairs = &[["E", "W"], ["S", "N"]];
const USUAL_TWINS: &Pairs = &[["x", "y"], ["first", "second"]];

/// Of a statement, of the last branch of an `if`, or of an item in a list of cells.
pub fn missing_sibling(outline: &Outline, found: &mut Found) -> Option<()> {
    let twins = twins(outline).into_iter().map(|twin| twin.map(|variable| variable.text()));
    let twins = Vec::from_iter(twins.chain(USUAL_TWINS.iter().copied()));
    for owner in outline.code.root().nodes().filter(|at| at.is(Role::Block) || at.is(Role::List)) {
        let is_new = |text: &String| !bare(owner.text()).contains(&bare(text));
        for own in owner.children().filter(|&own| may_have_a_sibling(own)) {
            let alike = Vec::from_iter(owner.children().filter(|at| at.kind() == own.kind()));
            let model = last_branch(own);
            let mut texts = other_halves(model, &twins);
            if alike.len() > 1 || model != own {
                texts.extend(opposites(model));
            }
            for text in texts.into_iter().filter(is_new) {
                if owner.is(Role::List) {
                    let both = |at: &Node| {
                        [format!("{}, {text}", at.text()), format!("{text}, {}", at.text())]
                            .map(|both| at.to(both))
                    };
                    // As a change of one item, it would be built as one value.
                    let whole =
                        |edit| vec![owner.to(outline.code.part_with(owner.span(), &[edit]))];
                    found.extend(alike.iter().flat_map(both).map(whole));
                } else if model == own {
                    let later = owner.children().skip_while(|at| *at != own);
                    let last = later.take_while(|at| alike.contains(at)).last()?;
                    // It would hide a wrong value there, and leave it in the source.
                    let overwrites = |at: &Node| *at != own && target(at.text()) == target(&text);
                    let after = [last, own].into_iter().filter(|at| !overwrites(at));
                    let places =
                        after.map(|at| at.followed_by(&text)).chain([own.preceded_by(&text)]);
                    found.extend(places.map(|edit| vec![edit]));
                } else {
                    let word = if outline.say.is_python() { "" } else { "else " };
                    let branch =
                        format!("\n{word}{text}").replace('\n', &format!("\n{}", own.indent()));
                    found.push(vec![own.to(own.text().to_owned() + &branch)]);
                }
            }
        }
    }
    Some(())
}

fn bare(text: &str) -> String {
    text.split_whitespace().collect()
}

fn target(statement: &str) -> String {
    bare(statement.split('=').next().unwrap_or_default())
}

fn may_have_a_sibling(node: Node) -> bool {
    match node.parent().filter(|at| at.is(Role::List)) {
        Some(list) => (3..=4).contains(&list.children().count()) && node.nodes().count() > 4,
        None => {
            [Role::Statement, Role::If].contains(&node.role())
                && node.all(Role::Assignment).next().is_some()
                && node.all(Role::Loop).chain(node.all(Role::Jump)).next().is_none()
        }
    }
}

fn last_branch(test: Node<'_>) -> Node<'_> {
    test.last_alternative().and_then(|rest| rest.all(Role::If).next()).map_or(test, last_branch)
}

/// The text of `node`, with the partner for each piece that is among the `pairs` and `is_chosen`.
fn exchanged(node: Node, pairs: &Pairs, is_chosen: impl Fn(Node) -> bool) -> String {
    let partner = |piece: Node| {
        let word = marks_in(piece).unwrap_or(piece.text());
        let [one, other] = *pairs.iter().find(|pair| pair.contains(&word))?;
        Some(piece.to(piece.text().replace(word, if word == one { other } else { one })))
    };
    let mut edits = Vec::from_iter(node.nodes().filter(|&at| is_chosen(at)).filter_map(partner));
    edits.dedup_by(|inner, outer| inner.span.start < outer.span.end);
    node.code.part_with(node.span(), &edits).replace(&format!("\n{}", node.indent()), "\n")
}

fn opposites(node: Node) -> Vec<String> {
    // The 1 of `x + 1` stays, since its sign changes.
    let is_chosen = |piece: Node| {
        let is_value = |at: Node| at.is(Role::List) || at.has_operator(&["="]);
        !piece.text().ends_with('1') || piece.parent().is_some_and(is_value)
    };
    let tables =
        [&[], OPPOSITE_TESTS].map(|tests| [OPPOSITE_STEPS, OPPOSITE_MARKS, tests].concat());
    tables.map(|pairs| exchanged(node, &pairs, is_chosen)).into()
}

fn other_halves(node: Node, twins: &Pairs) -> Vec<String> {
    let is_axis = |piece: Node| {
        let before = &piece.code.text[..piece.span().start];
        piece.is(Role::Number) && before.ends_with(['[', '.'])
    };
    let named = [[0, 1], [1, 0]].into_iter().filter_map(|[from, to]| {
        let pairs = Vec::from_iter(twins.iter().map(|twin| (twin[from], twin[to])));
        let is_half = pairs.iter().any(|(own, other)| node.mentions(own) && !node.mentions(other));
        is_half.then(|| renamed(&lifted(node, node), &pairs))
    });
    named.chain([exchanged(node, &[["0", "1"]], is_axis)]).collect()
}
