//! Changes to how much an array or a type can hold.

use itertools::Itertools;

use super::{Found, Subject, each_and_all};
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

/// The edits that give an array more room, there or at the constant that it names.
fn room(outline: &Outline, array: &Variable) -> Vec<Edit> {
    let declared = array.name.ancestors().take_while(|at| at.kind() == "array_declarator").last();
    let made = outline
        .definitions
        .iter()
        .filter(|(target, value)| target.text() == array.text() && !value.is(Role::Number))
        .map(|(_, value)| *value);
    let made =
        made.filter(|value| ["new ", "vec!", "] *"].iter().any(|sign| value.text().contains(sign)));
    let mut edits = Vec::new();
    for size in declared.into_iter().chain(made).flat_map(|node| node.nodes()) {
        let edit = match size.role() {
            Role::Number => enough(size.text()).map(|more| size.to(more)),
            Role::Name if size.text() == outline.size => {
                Some(size.to(format!("{} + 1", size.text())))
            }
            Role::Name => {
                let constant = pattern(&format!(
                    r"\b{}(?::\s*\w+)?\s*[= \t]\s*(\d+)\s*[;,\n/]",
                    regex::escape(size.text())
                ));
                let number = constant.captures(&outline.code.text).and_then(|found| found.get(1));
                number.and_then(|number| {
                    Some(Edit { span: number.range(), text: enough(number.as_str())?.into() })
                })
            }
            _ => None,
        };
        edits.extend(edit.filter(|edit| !edits.contains(edit)));
    }
    edits
}

fn too_small(array: &Variable) -> Text {
    text!(
        "`{}` is too small for the largest input.",
        "`{}` 开小了，装不下最大的输入。",
        array.text()
    )
}

pub(super) fn larger(subject: &Subject, found: &mut Found) -> Option<()> {
    subject
        .variables
        .iter()
        .for_each(|array| found.because(too_small(array), [room(subject, array)]));
    // The length that `fgets` or `getline` is told, with its buffer.
    for call in subject.code.calls(&["fgets", "getline"]) {
        if let [buffer, length, ..] = call.arguments()[..]
            && let Some((more, (_, array))) = enough(length.text()).zip(subject.uses(buffer).next())
        {
            found.because(
                too_small(array),
                [[room(subject, array), vec![length.to(more)]].concat()],
            );
        }
    }
    Some(())
}

/// More room for the largest array that a line indexes, which is the likeliest to be too small.
pub(in crate::repair) fn room_on(outline: &Outline, line: usize) -> Option<(Vec<Edit>, Text)> {
    let arrays = outline.uses(outline.code.root()).filter(|(name, _)| name.line() == line);
    arrays
        .map(|(_, array)| (room(outline, array), too_small(array)))
        .max_by_key(|(edits, _)| edits.len())
}

/// How many items an array is declared or made with, if that is a constant.
fn items(outline: &Outline, array: &Variable) -> Option<u64> {
    let made = outline.first_value(array).filter(|value| value.text().starts_with("new "));
    let declared =
        array.name.ancestors().take_while(|at| at.kind() == "array_declarator").last().or(made)?;
    let number = |word: &str| {
        let named = || Some(outline.first_value(outline.named(word, declared)?)?.text());
        let meaning = outline.code.macro_named(word).or_else(named).unwrap_or(word);
        words(meaning).filter_map(|word| word.parse::<u64>().ok()).sum1()
    };
    let size = |size: &str| {
        let term = |term: &str| {
            words(term).try_fold(1u64, |product, word| product.checked_mul(number(word)?))
        };
        size.split(']').next()?.split('+').try_fold(0u64, |sum, part| sum.checked_add(term(part)?))
    };
    declared
        .text()
        .split('[')
        .skip(1)
        .try_fold(1u64, |product, part| product.checked_mul(size(part)?))
}

/// The array that has more items than all others together, and at least a million.
pub(in crate::repair) fn largest<'a>(outline: &Outline<'a>) -> Option<Variable<'a>> {
    let all = outline.variables.iter().filter_map(|array| Some((items(outline, array)?, *array)));
    let sum = all.clone().fold(0u64, |sum, (count, _)| sum.saturating_add(count));
    all.into_iter()
        .find(|&(count, _)| count > sum / 2 && count >= 1_000_000)
        .map(|(_, array)| array)
}

pub(in crate::repair) fn takes(outline: &Outline, array: &Variable) -> Text {
    let count = grouped(items(outline, array).unwrap_or(0) as usize);
    text!(
        "`{}` has {count} items, which is too much memory. A chase has at most 101 states.",
        "`{}` 有 {count} 个元素，占用的内存太多。一次追赶最多只有 101 个状态。",
        array.text()
    )
}

pub(in crate::repair) fn narrower(
    outline: &Outline,
    array: &Variable,
) -> Option<(Vec<Edit>, Text)> {
    let is_alone = outline.variables.iter().filter(|other| other.owner == array.owner).count() == 1;
    Some((vec![array.owner.field("type").filter(|_| is_alone)?.to("char")], takes(outline, array)))
}

/// A type that is too narrow for its values.
pub(super) fn types(subject: &Subject, found: &mut Found) -> Option<()> {
    let roots = subject
        .variables
        .iter()
        .filter(|own| own.owner.text().contains("sqrt"))
        .filter_map(|own| own.owner.field("type"));
    let roots = Vec::from_iter(
        roots.chain(
            subject
                .code
                .all(Role::Function)
                .filter(|own| own.text().contains("sqrt"))
                .filter_map(|own| own.field("type")),
        ),
    );
    for &[narrow, wide] in subject.emit.wider.iter().chain([&["int", "double"]]) {
        let is_it = |kind: &Node| {
            kind.place() == "type"
                && kind.text() == narrow
                && (narrow != "int" || roots.contains(kind))
        };
        let cause = text!(
            "`{narrow}` cannot hold all the values that are put in it.",
            "`{narrow}` 存不下放进去的所有值。"
        );
        found.because(
            cause,
            each_and_all(subject.code.root().nodes().filter(is_it).map(|kind| vec![kind.to(wide)])),
        );
    }
    Some(())
}
