//! What a source begins and does not finish. A missing statement often leaves such an end behind.

use super::outline::Outline;
use super::scope::Variable;
use crate::source::{Node, Role};

impl<'a> Outline<'a> {
    /// Where a step gives a local variable a value that nothing reads.
    pub fn unread(&self) -> Vec<Node<'a>> {
        let Some(step) = self.step else { return Vec::new() };
        let played = Vec::from_iter(self.reached_from(step).into_iter().chain([step]));
        let in_vain = |(variable, mentions): (&Variable<'a>, Vec<Node<'a>>)| {
            let home = variable.name.within(Role::Function);
            let is_local = mentions.iter().all(|name| name.within(Role::Function) == home)
                && !variable.name.parent()?.kind().contains("reference");
            // Rust reads a name inside a text.
            let is_printed = self.code.text.contains(&format!("{{{}}}", variable.text()));
            (is_local && !is_printed).then_some(())?;
            let replaced = mentions.windows(2).position(|pair| self.is_replaced(pair[0], pair[1]));
            let last = *mentions.last()?;
            let is_carried = last.ancestors().filter(|at| at.is_loop()).any(|round| {
                mentions.iter().find(|name| round.holds(**name)).is_some_and(|&at| !self.sets(at))
            });
            let is_left = (self.sets(last) || is_changed(last)) && !is_carried;
            replaced.map(|at| mentions[at]).or(is_left.then_some(last))
        };
        let all = self.mentions().filter_map(in_vain);
        all.filter(|&name| played.iter().any(|part| part.holds(name))).collect()
    }

    /// Whether the statement after that of `name` sets it again, without reading it.
    fn is_replaced(&self, name: Node, next: Node) -> bool {
        let [Some(own), Some(other)] = [name, next].map(Node::statement) else { return false };
        let mut later =
            own.parent().into_iter().flat_map(Node::children).skip_while(|at| *at != own);
        let count = other.all(Role::Name).filter(|at| at.text() == name.text()).count();
        own.is(Role::Statement)
            && other.is(Role::Statement)
            && own.parent().is_some_and(|at| at.is(Role::Block))
            && later.nth(1) == Some(other)
            && self.sets(name)
            && self.sets(next)
            && count == 1
    }

    /// For each array that is read and never filled, the first place that reads it.
    pub fn unfilled(&self) -> Vec<Node<'a>> {
        let first_reading = |(array, mentions): (&Variable<'a>, Vec<Node<'a>>)| {
            let depth = array.dimensions + array.kind.matches("[]").count();
            let is_given = |(target, value): &(Node, Node)| {
                target.holds(array.name)
                    && (value.text().contains('{') || !value.text().starts_with("new "))
            };
            let is_read = |&name: &Node| {
                let item = name.ancestors().take_while(|at| at.is(Role::Index)).nth(depth - 1);
                item.and_then(Node::parent)
                    .is_some_and(|at| at.is(Role::Binary) && !at.has_operator(&[">>"]))
            };
            let is_made_here = array.owner.kind().ends_with("declaration")
                && !array.owner.kind().contains("parameter");
            (depth > 0 && is_made_here && !self.definitions.iter().any(is_given)).then_some(())?;
            let readings = &mentions[1..];
            readings.first().copied().filter(|_| readings.iter().all(is_read))
        };
        self.mentions().filter_map(first_reading).collect()
    }

    /// Each variable, with the places that name it from its declaration on.
    fn mentions(&self) -> impl Iterator<Item = (&Variable<'a>, Vec<Node<'a>>)> {
        let uses = Vec::from_iter(self.uses(self.code.root()));
        self.variables.iter().map(move |variable| {
            let own = uses.iter().filter(|(_, used)| used.name == variable.name);
            let others = own.map(|&(name, _)| name).filter(|&name| name != variable.name);
            (variable, [variable.name].into_iter().chain(others).collect())
        })
    }

    fn sets(&self, name: Node) -> bool {
        self.definitions.iter().any(|(target, _)| *target == name)
    }
}

/// Whether a whole statement changes it, as `name++;` does.
fn is_changed(name: Node) -> bool {
    let change = name.parent().filter(|at| at.is(Role::Assignment) && name.place() != "right");
    change.and_then(Node::parent).is_some_and(|at| at.is(Role::Statement))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Code, Language};

    #[test]
    fn a_name_in_a_function_is_its_own_and_not_a_later_global() {
        let text =
            "def f(g):\n    n = len(g)\n    return n\nn = 3\nfor t in range(101):\n    f(n)\n";
        let code = Code::new(Language::of("a.py".as_ref()).unwrap(), text.into());
        assert!(Outline::new(&code).unread().is_empty());
    }

    #[test]
    fn only_a_value_that_nothing_can_read_and_an_array_that_nothing_can_fill_are_loose() {
        for (step, loose) in [
            ("int r = x; if (t) r++;", "r"),
            ("int r = x; if (t) r++; x = r;", ""),
            ("int &r = x; r = 1;", ""),
            ("k = x + 1; if (k > 5) k = x;", "k"),
            ("if (t > k) k = t;", ""),
            ("k = 1; k = 2; x = k;", "k"),
            ("k = 1; k = k + 2; x = k;", ""),
            ("k = 1; if (t) k = 2; x = k;", ""),
            ("x = 1;", ""),
            ("x = g[0][t] + 1;", "g"),
            ("x = g[0][t] + 1; g[t][0] = 2;", ""),
            ("x = g[0][t] + 1; scanf(\"%s\", g[t] + 1);", ""),
            ("x = g[0][t] + 1; cin >> g[t][0];", ""),
        ] {
            let text = format!(
                "int x; char g[9][9]; void f() {{ int k; for (int t = 0; t <= 100; t++) {{ {step} }} }}"
            );
            let code = Code::new(Language::of("a.cpp".as_ref()).unwrap(), text);
            let outline = Outline::new(&code);
            let names = [outline.unread(), outline.unfilled()].concat();
            assert_eq!(String::from_iter(names.into_iter().map(Node::text)), loose, "{step}");
        }
    }
}
