//! How a solution names the cells of Saya and the treasure.

use itertools::Itertools;

use super::outline::{Cells, Outline, compared_cells};
use crate::source::{Family, Node, Role};

impl<'a> Outline<'a> {
    /// What the catch test compares. If that test is not whole, what starts in the two corners.
    pub fn cells(&self) -> Option<Cells<'a>> {
        let compared = self.catch.and_then(compared_cells);
        let names = compared.iter().flatten().flatten().map(|at| at.text()).unique().collect_vec();
        if names.len() == 4 {
            return compared;
        }
        let starts = self.starts();
        let is_among = |cells: &Cells| cells.concat().iter().any(|at| names.contains(&at.text()));
        let owners = compared.as_ref().filter(|_| names.len() == 2).and_then(|[one, other]| {
            let owners = [owner(one[0])?, owner(other[0])?];
            (owners[0].text() != owners[1].text()).then(|| owners.map(|owner| vec![owner]))
        });
        match starts {
            Some(starts) if names.len() != 2 || (starts[0].len() == 2 && is_among(&starts)) => {
                Some(starts)
            }
            _ => owners.or(compared),
        }
    }

    /// Neighbours among the definitions, of which the first half start near and the rest far.
    fn starts(&self) -> Option<Cells<'a>> {
        let body = self.step?.body()?;
        let corner = |value: Node| {
            let last = std::iter::successors(Some(value), |at| {
                at.field("right").filter(|_| at.is(Role::Assignment))
            });
            let value = last.last()?;
            let is_plain = value.all(Role::Index).next().is_none() && value.text().len() < 40;
            let mut numbers = value.all(Role::Number).map(Node::text).peekable();
            let is_near = numbers.peek().is_some();
            let is_far =
                [self.size, "len", "size", "length"].iter().any(|name| value.mentions(name));
            let is_small = numbers.all(|number| ["0", "1"].contains(&number));
            (is_plain && is_small && (is_near || is_far)).then_some(is_far)
        };
        let all = self.definitions.iter().filter(|(target, _)| !body.holds(*target));
        let all = Vec::from_iter(all.map(|&(target, value)| (target, corner(value))));
        [2, 1].into_iter().find_map(|count| {
            let fits = |run: &&[(Node, Option<bool>)]| {
                run.iter().enumerate().all(|(at, (target, is_far))| {
                    *is_far == Some(at >= count) && body.text().contains(target.text())
                })
            };
            let (near, far) = all.windows(2 * count).rfind(fits)?.split_at(count);
            Some([near, far].map(|run| run.iter().map(|(target, _)| *target).collect()))
        })
    }

    /// The cells as numbers, with the parts of a whole cell named as the source names them.
    pub fn coordinates(&self) -> Option<Vec<String>> {
        let cells = self.cells()?.concat();
        let parts = if cells.len() == 2 { self.parts_of(cells[0]) } else { None };
        let parts = parts.unwrap_or(vec![String::new()]);
        let named = |cell: Node<'a>| parts.iter().map(move |part| format!("{}{part}", cell.text()));
        Some(cells.into_iter().flat_map(named).collect())
    }

    /// What follows the name of a cell to give its row, and its column. `None` if it needs nothing.
    fn parts_of(&self, cell: Node<'a>) -> Option<Vec<String>> {
        let variable = self.variables.iter().rfind(|known| {
            known.name == cell || (known.text() == cell.text() && known.reaches(cell))
        });
        let (kind, dimensions) = variable.map_or(("", 0), |known| (known.kind, known.dimensions));
        if self.say.is_python() || (kind == "int" && dimensions == 0) {
            return None;
        }
        let ending = |node: Node<'a>| {
            let object = node.children().next().filter(|object| object.text() == cell.text())?;
            (node.place() != "function").then(|| node.text()[object.text().len()..].to_owned())
        };
        let uses = self.code.all(Role::Member).chain(self.code.all(Role::Index));
        let seen = uses.filter_map(ending).sorted().dedup().collect_vec();
        let classes = self.code.all(Role::Class).map(|class| self.fields(class));
        let fields = classes.into_iter().find(|fields| fields.len() == 2);
        let first = variable
            .and_then(|known| self.definitions.iter().find(|(target, _)| *target == known.name));
        let first = first.map_or("", |(_, value)| value.text());
        let is_list = dimensions > 0
            || first.starts_with('[')
            || ["[", "vector", "array"].iter().any(|sign| kind.contains(sign));
        let parts = match (self.say.family(), fields) {
            _ if seen.len() == 2 => return Some(seen),
            _ if is_list => ["[0]", "[1]"],
            (Family::Rust, _) if first.starts_with('(') => [".0", ".1"],
            (_, Some(fields)) if !kind.contains("pair") => {
                return Some(fields.iter().map(|field| format!(".{field}")).collect());
            }
            (Family::Cpp, _) => [".first", ".second"],
            (Family::Rust, _) => return None,
            _ => [".x", ".y"],
        };
        Some(parts.map(String::from).into())
    }
}

/// The `saya` of `saya.row` or `saya[0]`.
fn owner(part: Node<'_>) -> Option<Node<'_>> {
    let is_part =
        part.is(Role::Member) || ["[0]", "[1]"].iter().any(|end| part.text().ends_with(end));
    part.children().next().filter(|_| is_part)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Code, Language};

    #[test]
    fn the_cells_are_found_though_the_test_for_a_catch_is_wrong() {
        let in_cpp = |start: &str, test: &str| {
            let step =
                format!("for (int t = 0; t <= 100; t++) {{ if ({test}) break; f(a, b, c, d); }}");
            ("a.cpp", format!("struct P {{ int r, c; }}; int main() {{ {start}; {step} }}"))
        };
        let in_rust = "fn main() { let mut a = (0, 0); let mut b = (n - 1, n - 1); \
                       for t in 0..=100 { if a == b { break; } } }";
        let corners = "int a = 0, b = 0, c = n - 1, d = n - 1";
        for ((name, text), cells) in [
            (in_cpp(corners, "a == c && b == d"), "a b c d"),
            (in_cpp(corners, "a == d && b == d"), "a b c d"),
            (in_cpp(corners, "b == d"), "a b c d"),
            (in_cpp(corners, "a + b == c + d"), "a b c d"),
            (in_cpp("P a, b", "a.r == b.r"), "a.r a.c b.r b.c"),
            (in_cpp("pair<int, int> a, b", "a == b"), "a.first a.second b.first b.second"),
            (("a.rs", in_rust.into()), "a.0 a.1 b.0 b.1"),
        ] {
            let code = Code::new(Language::of(name.as_ref()).unwrap(), text);
            assert_eq!(
                Outline::new(&code).coordinates().unwrap().join(" "),
                cells,
                "{}",
                code.text
            );
        }
    }
}
