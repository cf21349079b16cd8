//! Changes to how much an array or a type can hold.

use super::Found;
use crate::repair::outline::Outline;
use crate::repair::scope::Variable;
use crate::source::{Edit, Role, pattern};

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

pub fn larger(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!("An array is too small.", "数组开小了。"));
    found.extend(outline.variables.iter().map(|array| room(outline, array)));
    // The length that `fgets` or `getline` is told, with its buffer.
    for call in outline.code.calls(&["fgets", "getline"]) {
        if let [buffer, length, ..] = call.arguments()[..]
            && let Some(more) = enough(length.text())
        {
            let buffer = outline.uses(buffer).flat_map(|(_, array)| room(outline, array));
            found.push(buffer.chain([length.to(more)]).collect());
        }
    }
    Some(())
}

/// More room for the largest array that a line indexes, which is the likeliest to be too small.
pub(super) fn room_on(outline: &Outline, line: usize) -> Vec<Edit> {
    let arrays = outline
        .uses(outline.code.root())
        .filter(|(name, _)| name.line() == line)
        .map(|(_, array)| array);
    arrays.map(|array| room(outline, array)).max_by_key(Vec::len).unwrap_or_default()
}

/// A type that is too narrow for its values, or too wide for the memory.
pub fn types(outline: &Outline, found: &mut Found) -> Option<()> {
    let other = |variable: &Variable| {
        let new = match (variable.kind, variable.dimensions) {
            ("char" | "short" | "bool" | "unsigned" | "unsigned int" | "size_t", ..=2) => "int",
            ("float", _) => "double",
            ("int", 0) if variable.owner.text().contains("sqrt") => "double",
            ("int" | "long long", 4..) => "char",
            _ => return None,
        };
        Some(vec![variable.owner.field("type")?.to(new)])
    };
    let mut changes = Vec::from_iter(outline.variables.iter().filter_map(other));
    changes.dedup();
    found.each_and_all(changes);
    Some(())
}
