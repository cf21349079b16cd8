//! The variables of a source, and the values that they are given.

use crate::source::{Code, Family, Node, Role};

#[derive(Clone, Copy)]
pub(super) struct Variable<'a> {
    /// Where it is declared; in Python, where it is first set.
    pub name: Node<'a>,
    /// The declaration, the parameter or the loop that it belongs to.
    pub owner: Node<'a>,
    /// The type as written, without the brackets of a C array; empty if there is none.
    pub kind: &'a str,
    pub dimensions: usize,
    scope: Node<'a>,
}

impl<'a> Variable<'a> {
    /// In the order of the text.
    pub fn all(code: &'a Code) -> Vec<Self> {
        let mut all = Vec::<Self>::new();
        for new in code.all(Role::Name).filter_map(Self::declared) {
            if !all.iter().any(|old| old.scope == new.scope && old.text() == new.text()) {
                all.push(new);
            }
        }
        all
    }

    fn declared(name: Node<'a>) -> Option<Self> {
        let is_python = name.code.language.family == Family::Python;
        let (mut top, mut dimensions) = (name, 0);
        while let Some(parent) = top.parent().filter(|parent| wraps_a_name(*parent)) {
            if ["value", "size"].contains(&top.place()) || parent.kind() == "function_declarator" {
                return None;
            }
            dimensions +=
                usize::from(["array_declarator", "pointer_declarator"].contains(&parent.kind()));
            top = parent;
        }
        let owner = top.parent()?;
        let is_declared = match top.place() {
            "declarator" | "pattern" => owner.kind() != "match_arm",
            "left" => {
                is_python
                    && ["assignment", "for_statement", "for_in_clause"].contains(&owner.kind())
            }
            "name" => owner.field("type").is_some() && !owner.is(Role::Function),
            _ => owner.kind().ends_with("parameters"),
        };
        let bounds = |node: &Node| match node.role() {
            Role::Function | Role::Class => true,
            Role::Block | Role::Loop => !is_python,
            _ => node.kind().ends_with("comprehension") || node.kind() == "generator_expression",
        };
        let scope = top.ancestors().find(bounds).unwrap_or(name.code.root());
        let kind = owner.field("type").map_or("", Node::text);
        is_declared.then_some(Self { name, owner, kind, dimensions, scope })
    }

    pub fn text(&self) -> &'a str {
        self.name.text()
    }

    pub fn reaches(&self, place: Node) -> bool {
        let is_known = self.name.span().end <= place.span().start
            || self.scope.is(Role::Class)
            || (self.name.code.language.family == Family::Python && !self.is_local_to(place));
        self.scope.holds(place) && is_known
    }

    /// Of two with one name, the narrower hides the other.
    pub fn width(&self) -> usize {
        self.scope.span().len()
    }

    fn is_local_to(&self, place: Node) -> bool {
        place.within(Role::Function).unwrap_or(place.code.root()) == self.scope
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.kind, self.dimensions) == (other.kind, other.dimensions)
    }
}

fn wraps_a_name(node: Node) -> bool {
    ["_declarator", "_pattern", "pattern_list"].iter().any(|end| node.kind().ends_with(end))
}

/// Each target of a `=` with its value, in the order of the text. `a, b = c, d` gives two.
pub(super) fn definitions(code: &Code) -> Vec<(Node<'_>, Node<'_>)> {
    let mut all = Vec::new();
    for node in code.root().nodes().filter(|node| node.pieces().any(|piece| piece.text() == "=")) {
        let target =
            ["left", "declarator", "pattern", "name"].iter().find_map(|place| node.field(place));
        let (Some(target), Some(value)) = (target, node.field("right").or(node.field("value")))
        else {
            continue;
        };
        match target.kind().contains("pattern") && value.is(Role::List) {
            true => {
                all.extend(target.children().filter(|at| at.text() != "mut").zip(value.children()))
            }
            false => all.push((target, value)),
        }
    }
    all
}
