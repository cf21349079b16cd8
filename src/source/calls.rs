//! Which of a source's own functions call which.

use std::collections::HashMap;

use super::{Code, Node, Role, Scopes, words};

impl<'a> Scopes<'a> {
    /// A node, the call of its function, the call of that one's, and so on.
    pub fn way_to(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let caller = |at: &Node<'a>| {
            let function =
                Some(*at).filter(|at| at.is(Role::Function)).or(at.within(Role::Function));
            self.callers(function?).next()
        };
        std::iter::successors(Some(node), caller).take(self.functions.len() + 1).collect()
    }

    /// The calls of a function from outside it.
    pub fn callers(&self, function: Node<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let name = function.function_name();
        let calls = self.code.all(Role::Call);
        calls.filter(move |call| Some(call.callee()) == name && !function.holds(*call))
    }

    pub fn functions_named(&self, name: &str) -> &[Node<'a>] {
        self.functions.get(name).map_or(&[], Vec::as_slice)
    }

    /// The source's own functions that a call may run.
    pub fn callees(&self, call: Node) -> impl Iterator<Item = Node<'a>> {
        let is_method = |function: &Node| {
            function.within(Role::Class).is_some() || function.text().contains("::")
        };
        let all = self.functions_named(call.callee()).iter().copied();
        let has_object = call.object().is_some();
        all.filter(move |function| {
            !function.is_called_unseen() && (!has_object || is_method(function))
        })
    }

    /// The node, and the source's own functions that it runs, at any depth.
    pub fn reached_from(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let (mut all, mut done) = (vec![node], 0);
        while let Some(next) = all.get(done).copied() {
            for function in next.all(Role::Call).flat_map(|call| self.callees(call)) {
                all.extend((!all.contains(&function)).then_some(function));
            }
            done += 1;
        }
        all
    }
}

impl<'a> Node<'a> {
    /// What a function is called by. A lambda has the name of its variable, or none.
    pub fn function_name(self) -> Option<&'a str> {
        if self.kind().starts_with("lambda") || self.kind() == "closure_expression" {
            return self
                .parent()
                .filter(|_| ["value", "right"].contains(&self.place()))
                .map(Self::name);
        }
        Some(self.name())
    }

    /// The name that it defines, if it is a function, a type or a macro that the source has to name.
    pub fn defined_name(self) -> Option<&'a str> {
        let is_alias =
            ["type_definition", "alias_declaration", "preproc_def", "preproc_function_def"]
                .contains(&self.kind());
        let is_prototype = self.is(Role::Declaration)
            && self.within(Role::Block).is_none()
            && self.field("declarator").is_some_and(|at| at.kind() == "function_declarator");
        let is_own = match self.role() {
            Role::Function => !self.kind().starts_with("lambda") && !self.is_called_unseen(),
            Role::Class => {
                self.field("body").is_some()
                    && self.field("name").is_some()
                    && self.parent()?.kind() != "type_definition"
            }
            _ => is_alias || is_prototype,
        };
        is_own.then(|| self.name())
    }

    /// Whether the language calls this function, and not the source.
    pub fn is_called_unseen(self) -> bool {
        const KNOWN: &str = "main run equals hashCode compareTo compare toString eq cmp hash fmt";
        let Some(name) = self.function_name() else { return false };
        let head = self.text().split('(').next().unwrap_or_default();
        name.starts_with("__")
            || words(KNOWN).any(|known| known == name)
            || words(head).any(|word| word == "operator")
            || self.within(Role::Class).is_some_and(|class| class.name() == name)
    }
}

impl Code {
    /// The functions that no run can reach, as far as their names tell.
    pub fn unreached(&self) -> Vec<Node<'_>> {
        let is_plain = |function: &Node| {
            function.within(Role::Function).is_none()
                && function.field("body").is_some_and(|body| body.is(Role::Block))
                && !function.kind().starts_with("lambda")
                && !function.is_called_unseen()
        };
        let mut waiting = HashMap::<&str, Vec<Node>>::new();
        for function in self.all(Role::Function).filter(is_plain) {
            waiting.entry(function.name()).or_default().push(function);
        }
        let mut open = vec![self.root()];
        while let Some(node) = open.pop() {
            let is_head = node.parent().is_some_and(|at| at.kind() == "function_declarator");
            if (node.is(Role::Name) && !is_head) || node.kind() == "preproc_arg" {
                open.extend(words(node.text()).filter_map(|name| waiting.remove(name)).flatten());
            }
            open.extend(node.children().filter(|at| !(at.is(Role::Function) && is_plain(at))));
        }
        let mut all = Vec::from_iter(waiting.into_values().flatten());
        all.sort_by_key(|function| function.span().start);
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language;

    #[test]
    fn a_function_is_reached_through_calls_and_macros_but_not_by_its_prototype() {
        let text = "#define GO b()\nvoid c(); void a() {} void b() { a(); } void c() { d(); c(); } \
                    void d() {} int main() { GO; }";
        let code = Code::new(Language::of("a.c".as_ref()).unwrap(), text.into());
        assert_eq!(Vec::from_iter(code.unreached().into_iter().map(Node::name)), ["c", "d"]);
    }
}
