//! Changes to how much an array or a type can hold.

use itertools::Itertools;

use super::{Found, Subject};
use crate::repair::outline::Outline;
use crate::source::{Edit, Node, Role, Variable, pattern, words};
use crate::text::{Text, grouped};

/// What a size was meant for, with some to spare: a row, a chase, all cells, or a packed state.
fn enough(size: &str) -> Option<&'static str> {
    match size.parse().ok()? {
        3 => Some("4"),
        10..=32 => Some("35"),
        50..=101 => Some("105"),
        900..=1000 => Some("1100"),
        _ => None,
    }
}

/// Where an array gets its sizes: its declarator, or what makes it.
pub(super) fn shapes<'a>(
    outline: &Outline<'a>,
    array: &Variable<'a>,
) -> impl Iterator<Item = Node<'a>> {
    let declared = array.name.ancestors().take_while(|at| at.kind() == "array_declarator").last();
    let values =
        outline.definitions.iter().filter(|own| own.0.text() == array.text()).map(|own| own.1);
    let makes =
        |value: &Node| ["new ", "vec!", "] *"].iter().any(|sign| value.text().contains(sign));
    declared.into_iter().chain(values.filter(makes))
}

/// The edits that give an array more room, there or at the constant that it names.
fn room<'a>(outline: &Outline<'a>, array: &Variable<'a>) -> (Vec<Edit>, Text) {
    let edit = |size: Node| match size.role() {
        Role::Number => Some(size.to(enough(size.text())?)),
        Role::Name if size.text() == outline.size => Some(size.to(format!("{} + 1", size.text()))),
        Role::Name => {
            let name = regex::escape(size.text());
            let constant = pattern(&format!(r"\b{name}(?::\s*\w+)?\s*[= \t]\s*(\d+)\s*[;,\n/]"));
            let number = constant.captures(&outline.code.text)?.get(1)?;
            Some(Edit { span: number.range(), text: enough(number.as_str())?.into() })
        }
        _ => None,
    };
    let (name, sizes) = (array.text(), shapes(outline, array).flat_map(Node::nodes));
    let cause = text!(
        "`{name}` is too small for the largest input.",
        "`{name}` 开小了，装不下最大的输入。"
    );
    (sizes.filter_map(edit).unique().collect(), cause)
}

pub(super) fn larger(subject: &Subject, found: &mut Found) -> Option<()> {
    let all = subject.variables.iter().map(|array| room(subject, array));
    all.for_each(|(edits, cause)| found.because(cause).extend([edits]));
    Some(())
}

/// More room for the largest array that a line indexes, which is the likeliest to be too small.
pub(in crate::repair) fn room_on(outline: &Outline, line: usize) -> Option<(Vec<Edit>, Text)> {
    let arrays = outline.uses(outline.code.root()).filter(|(name, _)| name.line() == line);
    arrays.map(|(_, array)| room(outline, array)).max_by_key(|(edits, _)| edits.len())
}

/// How many items an array is declared or made with, if that is a constant.
fn items<'a>(outline: &Outline<'a>, array: &Variable<'a>) -> Option<u64> {
    let shape = shapes(outline, array).next()?;
    let number = |word: &str| {
        let named = || Some(outline.first_value(outline.named(word, shape)?)?.text());
        let meaning = outline.code.macro_named(word).or_else(named).unwrap_or(word);
        words(meaning).filter_map(|word| word.parse::<f64>().ok()).sum1::<f64>()
    };
    let term = |term: &str| words(term).map(number).product::<Option<f64>>();
    let size = |size: &str| size.split(']').next()?.split('+').map(term).sum::<Option<f64>>();
    Some(shape.text().split('[').skip(1).map(size).product::<Option<f64>>()? as u64)
}

/// The array that has more items than all others together, and at least a million, in words too.
pub(in crate::repair) fn largest<'a>(outline: &Outline<'a>) -> Option<(Variable<'a>, Text)> {
    let mut all = outline.variables.iter().filter_map(|own| Some((items(outline, own)?, *own)));
    let sum = all.clone().fold(0u64, |sum, (count, _)| sum.saturating_add(count));
    let (count, array) = all.find(|&(count, _)| count > sum / 2 && count >= 1_000_000)?;
    let (name, count) = (array.text(), grouped(count as usize));
    let words = text!(
        "`{name}` has {count} items, which is too much memory. A chase has at most 101 states.",
        "`{name}` 有 {count} 个元素，占用的内存太多。一次追赶最多只有 101 个状态。"
    );
    Some((array, words))
}

/// That array, with items of one byte.
pub(in crate::repair) fn narrower(outline: &Outline) -> Option<(Vec<Edit>, Text)> {
    let (array, cause) = largest(outline)?;
    outline.variables.iter().filter(|other| other.owner == array.owner).exactly_one().ok()?;
    Some((vec![array.owner.field("type")?.to("char")], cause))
}

/// A type that is too narrow for its values.
pub(super) fn types(subject: &Subject, found: &mut Found) -> Option<()> {
    for &[narrow, wide] in subject.emit.wider {
        let all =
            subject.code.root().nodes().filter(|at| at.place() == "type" && at.text() == narrow);
        found.because(text!(
            "`{narrow}` cannot hold all the values that are put in it.",
            "`{narrow}` 存不下放进去的所有值。"
        ));
        found.each_and_all(all.map(|kind| kind.to(wide)));
    }
    Some(())
}
