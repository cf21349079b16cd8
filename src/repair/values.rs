//! The expressions that may be a coordinate or the clock. A wrong guess only fails to build, or to run.

use itertools::Itertools;

use super::outline::{Outline, statements_of};
use super::thresholds::MOST_VALUES;
use crate::source::{Node, Role, Variable, pattern, words};

/// Those that are in reach before that statement, and that the step has to do with. The shortest first.
pub(super) fn values<'a>(outline: &Outline<'a>, step: Node<'a>, place: Node<'a>) -> Vec<String> {
    let parts = statements_of(step).into_iter().chain([step]);
    let names = parts.flat_map(|at| outline.reached_from(at)).flat_map(|at| at.all(Role::Name));
    let is_there = |own: &&Variable| own.is_field() || !place.holds(own.name);
    let paths = |name: &str| match outline.named(name, place).filter(is_there) {
        Some(own) => of_variable(outline, name.into(), own, 0),
        // The counter of a loop that a macro makes.
        None => Vec::from_iter((Some(name) == outline.clock).then(|| name.into())),
    };
    let all = names.map(Node::text).unique().flat_map(paths).unique();
    all.sorted_by_key(|path| words(path).count()).take(MOST_VALUES).collect()
}

fn of_variable(outline: &Outline, path: String, variable: &Variable, depth: usize) -> Vec<String> {
    let spelled =
        |own: String, _| if own.contains('{') { own } else { outline.code.unaliased(&own) };
    let kind = (0..2).fold(variable.kind.to_owned(), spelled);
    let lists = pattern(r"\[\]|\b(vector|array|deque)\b").find_iter(&kind).count();
    let rank = variable.dimensions + if kind.contains('{') { 0 } else { lists };
    paths(outline, path, &kind, rank, depth)
}

/// `rank` is how many indexes it takes.
fn paths(outline: &Outline, path: String, kind: &str, rank: usize, depth: usize) -> Vec<String> {
    let head = kind.split('{').next().unwrap_or(kind);
    let has = |names: &str| words(head).any(|word| words(names).contains(&word));
    let with = |ends: &[&str]| ends.iter().map(|end| format!("{path}{end}")).collect_vec();
    let deeper = |kind, rank| move |path| paths(outline, path, kind, rank, depth + 1);
    let is_plain =
        |at: Node| ["0", "1", "2", "3", outline.clock.unwrap_or("0")].contains(&at.text());
    let members = outline.all(Role::Member).filter(|at| at.place() != "function");
    let seen = outline.all(Role::Index).filter(|at| at.subscript().is_none_or(is_plain));
    let seen = seen.chain(members.clone()).filter(|at| at.object().map(Node::text) == Some(&path));
    let seen = seen.map(|at| at.text().to_owned()).unique();
    let is_its = |at: &Node| at.body().is_some() && (has(at.name()) || kind.contains(at.text()));
    let field =
        |own: &Variable| of_variable(outline, format!("{path}.{}", own.text()), own, depth + 1);
    match outline.all(Role::Class).find(is_its) {
        _ if depth > 2 => vec![path],
        _ if outline.code.text.contains(&format!("{path}->")) => seen.collect(),
        _ if rank > 0 => {
            let is_fixed = rank == 1 && depth == 0 && !has("vector deque char");
            let first = with(if is_fixed { &["[0]", "[1]"] } else { &[] });
            seen.chain(first).unique().flat_map(deeper(kind, rank - 1)).collect()
        }
        _ if has("set map queue stack list string String Set Map List") => Vec::new(),
        Some(class) => outline.fields(class).into_iter().flat_map(field).collect(),
        None if has("pair Point") => with(outline.emit.coordinates),
        None if has("complex") => with(&[".real()", ".imag()"]),
        None if kind.is_empty() || has("auto var") || kind.starts_with(['(', '[']) => {
            let sides = outline.all(Role::Binary).filter_map(|at| at.sides(&["*", "<", "<=", "%"]));
            let is_a_number = depth > 1 || sides.flatten().any(|side| side.text() == path);
            let members =
                members.filter_map(|at| Some(format!("{path}.{}", at.children().last()?.text())));
            let guesses = with(outline.emit.coordinates).into_iter().chain(members);
            let guesses = guesses.filter(|_| !is_a_number).chain([path.clone()]);
            seen.flat_map(deeper("", 0)).chain(guesses).collect()
        }
        None if has("bool boolean double float") || kind.starts_with(char::is_uppercase) => vec![],
        None => vec![path],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Code, Language};

    #[test]
    fn the_parts_of_a_variable_follow_from_its_type() {
        let text = "typedef pair<int, int> P; struct S { P me; int k; } s[9]; set<int> seen; \
                    int main() { for (int t = 0; t < 100; t++) { f(s[t], seen); } }";
        let code = Code::new(Language::of("a.cpp".as_ref()).unwrap(), text.into());
        let outline = Outline::new(&code, None);
        let values = values(&outline, outline.step.unwrap(), outline.played()[0]);
        let has = ["t", "s[t].k", "s[t].me.second", "seen"].map(|own| values.contains(&own.into()));
        assert_eq!(has, [true, true, true, false]);
    }
}
