//! What a statement may write, itself or through the functions that it calls.

use std::collections::HashMap;

use itertools::Itertools;

use crate::source::{Code, Node, Role, Scopes, words};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Store<'a> {
    /// By the name in its declaration.
    Variable(Node<'a>),
    /// Of any object.
    Field(&'a str),
    /// Input, output, and all that is not understood.
    Outside,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Write<'a> {
    pub store: Store<'a>,
    /// The name and its parts, with [`ANY`] for one that is not known.
    pub path: Vec<String>,
}

const ANY: &str = "?";

/// Library functions that write their first argument, and methods that write nothing.
const FILLS: &str =
    "memset memcpy fill fill_n sort stable_sort reverse rotate swap strcpy sprintf heappush";
const ASKS: &str = "count find contains containsKey size length empty isEmpty begin end get at front back \
    top peek equals index indexOf charAt substr substring real imag copy clone toString getOrDefault";
/// How the names of those start that read or write outside.
const TALKS: &str =
    "print put_ puts write flush close next read scan get_ getl getc gets fget input exit";

/// Calls this deep are followed.
const DEPTH: usize = 4;

pub(crate) struct Flow<'a> {
    scopes: Scopes<'a>,
    /// What each function writes that outlasts it.
    summaries: HashMap<Node<'a>, Vec<Write<'a>>>,
}

impl<'a> std::ops::Deref for Flow<'a> {
    type Target = Scopes<'a>;

    fn deref(&self) -> &Scopes<'a> {
        &self.scopes
    }
}

impl<'a> Flow<'a> {
    pub fn new(code: &'a Code) -> Self {
        let mut flow = Self { scopes: Scopes::new(code), summaries: HashMap::new() };
        for _ in 0..DEPTH {
            let summary = |function: Node<'a>| {
                let all = function.body().map(|body| flow.writes(body)).unwrap_or_default();
                (
                    function,
                    Vec::from_iter(all.into_iter().filter(|write| flow.outlasts(write, function))),
                )
            };
            flow.summaries = code.all(Role::Function).map(summary).collect();
        }
        flow
    }

    pub(super) fn outlasts(&self, write: &Write<'a>, function: Node<'a>) -> bool {
        let Store::Variable(name) = write.store else { return true };
        self.variable(name).is_none_or(|own| {
            let goes_through = own.shares_parts() && (write.path.len() > 1 || own.dimensions > 0);
            !own.belongs_to(function)
                || (own.is_parameter() && (own.is_reference() || goes_through))
        })
    }

    pub fn store(&self, name: Node) -> Option<Store<'a>> {
        if name.is_member() {
            return Some(Store::Field(&self.code.text[name.span()]));
        }
        self.store_named(name.text(), name)
    }

    pub(super) fn store_named(&self, name: &str, place: Node) -> Option<Store<'a>> {
        let variable = self.named(name, place)?;
        Some(if variable.is_field() {
            Store::Field(variable.text())
        } else {
            Store::Variable(variable.name)
        })
    }

    /// A function that is only defined there does not count.
    pub fn writes(&self, node: Node<'a>) -> Vec<Write<'a>> {
        let is_run = |at: &Node| {
            at.within(Role::Function)
                .is_none_or(|own| !node.holds(own) || own.function_name().is_none())
        };
        node.nodes().filter(is_run).flat_map(|at| self.own_writes(at)).unique().collect()
    }

    /// Whether it may change one of these values.
    pub fn changes(&self, node: Node<'a>, values: &[String]) -> bool {
        let meets = |one: &[String], other: &[String]| {
            one.iter().zip(other).all(|(one, other)| one == other || one == ANY || other == ANY)
        };
        let writes = self.writes(node).into_iter().filter(|write| write.store != Store::Outside);
        writes.into_iter().any(|write| values.iter().any(|value| meets(&write.path, &path(value))))
    }

    pub(super) fn own_writes(&self, node: Node<'a>) -> Vec<Write<'a>> {
        let is_counted = node.place() == "left" && node.parent().is_some_and(Node::is_loop);
        match node.role() {
            Role::Assignment => {
                node.target().map(|target| self.of_target(target, &[])).unwrap_or_default()
            }
            Role::Call => self.of_call(node),
            Role::Name if ["cin", "cout", "cerr"].contains(&node.text()) => vec![OUTSIDE],
            Role::Name if self.variable(node).is_some_and(|own| own.name == node) => {
                self.of_name(node, node.text(), &[])
            }
            _ if is_counted => self.of_target(node, &[]),
            _ => match node.sides(&[">>"]).filter(|[stream, _]| stream.mentions("cin")) {
                Some([_, target]) => self.of_target(target, &[]),
                None => Vec::new(),
            },
        }
    }

    fn of_name(&self, name: Node, text: &str, more: &[String]) -> Vec<Write<'a>> {
        vec![
            self.store(name)
                .map_or(OUTSIDE, |store| Write { store, path: [&path(text), more].concat() }),
        ]
    }

    /// `more` leads from the target to the part of it that is written.
    fn of_target(&self, target: Node<'a>, more: &[String]) -> Vec<Write<'a>> {
        let is_several = target.is(Role::List) || target.kind().contains("pattern");
        if is_several || (target.is(Role::Call) && target.callee() == "tie") {
            let items = if is_several { target.children().collect() } else { target.arguments() };
            return items.into_iter().flat_map(|item| self.of_target(item, more)).collect();
        }
        let Some(name) = root(target) else { return Vec::new() };
        let mut all = self.of_name(name, target.text(), more);
        // It may be another name for a part of something else.
        if let Some(own) = self.variable(name).filter(|own| !own.is_parameter())
            && (own.is_reference() || own.shares_parts() && all[0].path.len() > 1)
            && let Some(value) =
                self.first_value(own).or(own.owner.field("right").or(own.owner.field("value")))
            && let Some(other) =
                root(value).filter(|_| !value.is(Role::Call) && !value.is(Role::List))
            && self.store(other).is_some()
        {
            all.extend(self.of_name(other, value.text(), &[ANY.into()]));
        }
        all
    }

    fn of_call(&self, call: Node<'a>) -> Vec<Write<'a>> {
        let (name, arguments) = (call.callee(), call.arguments());
        let object = call.object().filter(|object| !is_self(*object));
        let callees = Vec::from_iter(self.callees(call));
        let of_own = |&function: &Node<'a>| {
            let parameters = self.parameters(function);
            let seen = self.summaries.get(&function).filter(|_| !function.holds(call));
            let passed = |write: &Write<'a>| match (write.store, object) {
                (Store::Variable(own), _)
                    if let Some(at) = parameters.iter().position(|given| given.name == own) =>
                {
                    arguments
                        .get(at)
                        .map(|&given| self.of_target(given, &write.path[1..]))
                        .unwrap_or_default()
                }
                (Store::Field(_), Some(object))
                    if self.variable(object).is_some() || !object.is(Role::Name) =>
                {
                    self.of_target(object, &write.path)
                }
                _ => vec![write.clone()],
            };
            Vec::from_iter(seen.into_iter().flatten().flat_map(passed))
        };
        if !callees.is_empty() {
            return callees.iter().flat_map(of_own).collect();
        }
        let meaning = self.code.macro_named(name).unwrap_or(name);
        let is_among =
            |names: &str| words(meaning).any(|word| words(names).any(|known| known == word));
        let of_all = |targets: &[Node<'a>]| {
            let known = targets
                .iter()
                .filter(|&&at| root(at).is_some_and(|name| self.store(name).is_some()));
            Vec::from_iter(known.flat_map(|&target| self.of_target(target, &[ANY.into()])))
        };
        let talks = words(TALKS).any(|start| words(meaning).any(|word| word.starts_with(start)));
        match object.map(|object| of_all(&[object])).filter(|writes| !writes.is_empty()) {
            _ if talks
                && words(meaning).any(|word| word.contains("scan") || word.contains("get")) =>
            {
                [vec![OUTSIDE], of_all(&arguments)].concat()
            }
            _ if talks => vec![OUTSIDE],
            Some(_) if is_among(ASKS) => Vec::new(),
            Some(writes) => writes,
            None if is_among(FILLS) => {
                of_all(&arguments[..arguments.len().min(1 + usize::from(name == "swap"))])
            }
            None if call.parent().is_some_and(|at| at.is(Role::Statement)) => vec![OUTSIDE],
            None => Vec::new(),
        }
    }
}

const OUTSIDE: Write = Write { store: Store::Outside, path: Vec::new() };

fn is_self(node: Node) -> bool {
    ["self", "this"].contains(&node.text())
}

/// The `a` of `a[i].b`, of `*a` and of `self.a`.
fn root(node: Node<'_>) -> Option<Node<'_>> {
    match node.object() {
        _ if node.is(Role::Name) => Some(node),
        Some(object) if is_self(object) && node.is(Role::Member) => node.children().last(),
        Some(object) => root(object),
        None if node.is(Role::Binary) => root(node.children().next()?),
        None if node.is(Role::Call) => None,
        None => root(node.children().last()?),
    }
}

/// `self.a[0].b[i + 1]` gives `a`, `0`, `b` and [`ANY`].
fn path(text: &str) -> Vec<String> {
    let (mut parts, mut depth) = (Vec::new(), 0);
    for piece in text.split_inclusive(['[', ']']) {
        let inner = piece.trim_end_matches(['[', ']']);
        match (depth, piece.ends_with(']')) {
            (0, _) => parts.extend(
                words(inner)
                    .filter(|word| !["self", "this", "mut"].contains(word))
                    .map(String::from),
            ),
            (1, true) => parts.push(if inner.parse::<u8>().is_ok() { inner } else { ANY }.into()),
            _ => {}
        }
        depth += i32::from(piece.ends_with('[')) - i32::from(piece.ends_with(']'));
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language;

    #[test]
    fn a_write_is_followed_through_references_pointers_methods_and_globals() {
        for (statement, moves) in [
            ("by_value(s.me);", false),
            ("by_reference(s.me);", true),
            ("by_reference(s.it);", false),
            ("by_pointer(&s.me.r);", true),
            ("s.me.go();", true),
            ("s.it.go();", false),
            ("by_name();", true),
            ("{ int &r = s.me.r; r++; }", true),
            ("s = f();", true),
        ] {
            let text = format!(
                "struct P {{ int r; void go() {{ r++; }} }}; struct {{ P me, it; }} s; \
                 void by_value(P p) {{ p.r++; }} void by_reference(P &p) {{ p.go(); }} \
                 void by_pointer(int *r) {{ (*r)++; }} void by_name() {{ s.me.r = 1; }} \
                 int main() {{ {statement} }}"
            );
            let code = Code::new(Language::of("a.cpp".as_ref()).unwrap(), text);
            let main = code.all(Role::Function).last().unwrap();
            assert_eq!(
                Flow::new(&code).changes(main.body().unwrap(), &["s.me.r".into()]),
                moves,
                "{statement}"
            );
        }
    }
}
