//! The parts of statements and expressions, by one name in all our languages.

use super::{Node, Role};

/// How a jump leaves.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Exit {
    Break,
    Continue,
    Return,
    Goto,
}

/// One branch of a chain of `if`s.
#[derive(Clone, Copy)]
pub(crate) struct Branch<'a> {
    /// Where the letters `if` stand, or the body of the last `else`.
    pub start: usize,
    pub test: Option<Node<'a>>,
    pub body: Node<'a>,
}

impl<'a> Node<'a> {
    /// The test of an `if` or a loop, without its parentheses.
    pub fn condition(self) -> Option<Self> {
        self.field("condition").map(Self::inside)
    }

    /// Of an operation with one of these signs.
    pub fn sides(self, signs: &[&str]) -> Option<[Self; 2]> {
        let mut sides =
            self.children().filter(|_| self.is(Role::Binary) && self.has_operator(signs));
        Some([sides.next()?, sides.next()?])
    }

    /// What an assignment sets.
    pub fn target(self) -> Option<Self> {
        self.children().next().filter(|_| self.is(Role::Assignment))
    }

    /// What stands between the brackets of an index.
    pub fn subscript(self) -> Option<Self> {
        let inner = self.children().last().filter(|_| self.is(Role::Index))?;
        inner.nodes().find(|at| at.is_named() && at.kind() != "subscript_argument_list")
    }

    /// What an index or a member is taken of, or a method is called on.
    pub fn object(self) -> Option<Self> {
        match self.role() {
            Role::Index | Role::Member => self.children().next(),
            Role::Call => self.field("object").or_else(|| {
                self.field("function").filter(|method| method.is(Role::Member))?.object()
            }),
            _ => None,
        }
    }

    /// Itself with all the indexes that follow it.
    pub fn indexed(self) -> Self {
        let outer =
            |at: &Self| at.parent().filter(|up| up.is(Role::Index) && up.object() == Some(*at));
        std::iter::successors(Some(self), outer).last().unwrap_or(self)
    }

    /// What a call takes the absolute value of.
    pub fn absolute_of(self) -> Option<Self> {
        let is_absolute =
            self.is(Role::Call) && ["abs", "fabs", "labs", "llabs"].contains(&self.callee());
        is_absolute.then(|| self.arguments().first().copied().or(self.object()))?
    }

    pub fn exit(self) -> Option<Exit> {
        match self.pieces().next().filter(|_| self.is(Role::Jump))?.text() {
            "break" => Some(Exit::Break),
            "continue" => Some(Exit::Continue),
            "goto" => Some(Exit::Goto),
            _ => Some(Exit::Return),
        }
    }

    /// What a `return` gives.
    pub fn result(self) -> Option<Self> {
        self.children().next().filter(|_| self.exit() == Some(Exit::Return))
    }

    /// The loop or the `switch` that a `break` leaves, or the loop that a `continue` goes on with.
    pub fn left_by(self) -> Option<Self> {
        let is_switch = |at: Self| ["switch_statement", "switch_expression"].contains(&at.kind());
        let label = self.children().next().map(Self::text);
        self.ancestors().find(|&at| match label {
            Some(label) => at.parent().and_then(Self::label) == Some(label) && at.is_loop(),
            None => at.is_loop() || (is_switch(at) && self.exit() == Some(Exit::Break)),
        })
    }

    /// The name of a statement that has a label.
    pub fn label(self) -> Option<&'a str> {
        Some(self.children().next().filter(|_| self.kind() == "labeled_statement")?.text())
    }

    /// The branches of the chain that this `if` starts. None for an `else if`.
    pub fn branches(self) -> Vec<Branch<'a>> {
        let is_later = |at: Self| at.place() == "alternative";
        let is_if = |at: &Self| at.is(Role::If) && !at.is_loop();
        if !is_if(&self)
            || is_later(self)
            || self.parent().is_some_and(|at| is_later(at) && !at.is(Role::Block))
        {
            return Vec::new();
        }
        let (mut all, mut rest) = (Vec::new(), vec![self]);
        while let Some(node) = rest.pop() {
            let node =
                node.children().last().filter(|_| node.kind() == "else_clause").unwrap_or(node);
            let Some(body) = node.body().filter(|_| is_if(&node)) else {
                all.push(Branch { start: node.span().start, test: None, body: node });
                continue;
            };
            let start = node.span().start + node.text().find("if").unwrap_or(0);
            all.push(Branch { start, test: node.condition(), body });
            rest.extend(Vec::from_iter(node.pieces().filter(|at| is_later(*at))).into_iter().rev());
        }
        all
    }

    /// Whether another statement can be put beside this one.
    pub fn stands_free(self) -> bool {
        let holds_several = |at: Self| {
            at.is(Role::Block)
                || ["case_statement", "switch_block_statement_group"].contains(&at.kind())
        };
        self.parent()
            .is_some_and(|at| holds_several(at) || (at.label().is_some() && at.stands_free()))
    }

    /// Its text, fit to stand beside any operator.
    pub fn operand(self) -> String {
        let is_loose =
            self.is(Role::Binary) || self.kind().contains("cast") || self.text().contains('?');
        if is_loose { format!("({})", self.text()) } else { self.text().into() }
    }

    /// The text from it to `last`, without its own indent.
    pub fn lifted(self, last: Self) -> String {
        let text = &self.code.text[self.span().start..last.span().end];
        text.replace(&format!("\n{}", self.indent()), "\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::{Code, Language};

    #[test]
    fn a_chain_has_the_same_branches_in_each_language() {
        let chain = "if (a) { f(); } else if (b) { g(); } else { h(); }";
        for (name, text) in [
            ("a.c", format!("void m() {{ {chain} }}")),
            ("a.java", format!("class A {{ void m() {{ {chain} }} }}")),
            ("a.rs", format!("fn m() {{ {chain} }}")),
            ("a.py", "if a:\n    f()\nelif b:\n    g()\nelse:\n    h()\n".into()),
        ] {
            let code = Code::new(Language::of(name.as_ref()).unwrap(), text);
            let told = |branch: Branch| {
                let call = branch.body.all(Role::Call).next().unwrap();
                format!("{}:{} ", branch.test.map_or("", Node::text), call.callee())
            };
            let all = code.all(Role::If).flat_map(Node::branches);
            assert_eq!(String::from_iter(all.map(told)), "a:f b:g :h ", "{name}");
        }
    }
}
