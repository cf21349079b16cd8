//! Marks the statements that something wanted depends on.

use std::collections::HashSet;
use std::ops::Range;

use super::writes::{Flow, Store, Write};
use crate::source::{Exit, Node, Role, words};

#[derive(Default)]
pub(crate) struct Wanted<'a> {
    /// All that the program reads and prints.
    pub output: bool,
    pub statements: Vec<Node<'a>>,
    /// New code, each with the statement or the test that it stands at.
    pub texts: Vec<(Node<'a>, &'a str)>,
    /// What counts as not there.
    pub gone: Vec<Node<'a>>,
}

#[derive(Default)]
pub(crate) struct Live<'a> {
    /// Statements, and the declarators of variables.
    pub units: HashSet<Node<'a>>,
    pub(super) functions: HashSet<Node<'a>>,
    /// Each with the part of the text whose writes can reach it, if that is known.
    pub(super) reads: HashSet<(Store<'a>, Option<Range<usize>>)>,
}

pub(super) fn is_unit(node: Node) -> bool {
    let is_declarator = |at: Node| {
        at.place() == "declarator" && at.parent().is_some_and(|up| up.is(Role::Declaration))
    };
    match node.role() {
        Role::Declaration => node.field("declarator").is_none(),
        Role::Function | Role::Class | Role::Comment => false,
        Role::Statement | Role::Jump | Role::Loop => true,
        Role::If => node.kind() != "elif_clause",
        _ => {
            is_declarator(node)
                || node.is_named() && node.parent().is_some_and(|at| at.is(Role::Block))
        }
    }
}

fn unit_of(node: Node<'_>) -> Option<Node<'_>> {
    let mut around = [node].into_iter().chain(node.ancestors());
    around
        .find(|&at| is_unit(at) || at.is(Role::Function) && at.function_name().is_some())
        .filter(|&at| is_unit(at))
}

impl<'a> Flow<'a> {
    pub fn live(&self, wanted: &Wanted<'a>) -> Live<'a> {
        let code = self.code;
        let is_there = |node: &Node| !wanted.gone.iter().any(|gone| gone.holds(*node));
        let own = |unit: Node<'a>| {
            Vec::from_iter(unit.nodes().filter(|&at| unit_of(at) == Some(unit)).filter(is_there))
        };
        let units = Vec::from_iter(
            code.root().nodes().filter(|&at| is_unit(at)).filter(is_there).map(|unit| {
                let nodes = own(unit);
                (unit, Vec::from_iter(nodes.iter().flat_map(|&at| self.own_writes(at))), nodes)
            }),
        );

        let mut live = Live::default();
        live.functions.extend(
            code.all(Role::Function)
                .filter(|at| at.is_called_unseen() || at.function_name().is_none()),
        );
        let mut due = wanted.statements.clone();
        for &(place, text) in &wanted.texts {
            due.extend(place.parent());
            words(text).for_each(|word| self.read(word, place, &mut live, &mut due));
        }
        for node in due.clone().into_iter().flat_map(|node| self.way_to(node)) {
            live.functions.extend(node.within(Role::Function));
            due.push(node);
        }
        loop {
            while let Some(node) = due.pop() {
                let Some(unit) = unit_of(node).filter(|&unit| live.units.insert(unit)) else {
                    continue;
                };
                due.extend(unit.parent());
                let nodes =
                    units.iter().find(|known| known.0 == unit).map_or(&[][..], |known| &known.2);
                for &name in nodes.iter().filter(|at| at.is(Role::Name)) {
                    self.read_at(name, &mut live, &mut due);
                }
            }
            for (unit, writes, _) in units.iter().filter(|(unit, ..)| !live.units.contains(unit)) {
                let function = unit
                    .ancestors()
                    .find(|at| at.is(Role::Function) && at.function_name().is_some());
                let is_declarator = unit.place() == "declarator";
                let is_read = |write: &Write<'a>| {
                    let reaches = |(store, part): &(Store, Option<Range<usize>>)| {
                        *store == write.store
                            && part.as_ref().is_none_or(|part| {
                                part.contains(&unit.span().start)
                                    || function.is_some_and(|own| !own.span().contains(&part.start))
                            })
                    };
                    let is_passed_on = |own: Node<'a>| {
                        matches!(write.store, Store::Variable(name) if own.holds(name))
                            && self.outlasts(write, own)
                    };
                    write.store == Store::Outside && wanted.output
                        || live.reads.iter().any(reaches)
                        || function.is_some_and(is_passed_on) && !is_declarator
                };
                let is_needed = match unit.exit() {
                    Some(Exit::Break | Exit::Continue) => {
                        unit.left_by().is_some_and(|at| live.units.contains(&at))
                    }
                    Some(_) => unit_of(unit.within(Role::Function).unwrap_or(*unit))
                        .is_none_or(|at| at == *unit || live.units.contains(&at)),
                    // What ends a block of Rust's is its value.
                    None if !unit.is(Role::Statement) && unit.kind().ends_with("expression") => {
                        true
                    }
                    None => {
                        let counts =
                            |own: &&Write| !is_declarator || !matches!(own.store, Store::Field(_));
                        writes.iter().filter(counts).any(is_read)
                    }
                };
                if is_needed && function.is_none_or(|own| live.functions.contains(&own)) {
                    due.push(*unit);
                }
            }
            if due.is_empty() {
                return live;
            }
        }
    }

    fn read_at(&self, name: Node<'a>, live: &mut Live<'a>, due: &mut Vec<Node<'a>>) {
        let variable = self.variable(name);
        due.extend(variable.filter(|_| name.code.language.has_declarations).map(|own| own.name));
        let is_set = variable.is_some_and(|own| own.name == name)
            || self.definitions.iter().any(|(target, _)| *target == name);
        match self.store(name) {
            Some(_) if is_set && !name.is_member() => {}
            Some(store) => drop(live.reads.insert((store, self.reach(name)))),
            None => self.read(name.text(), name, live, due),
        }
        live.functions.extend(self.functions_named(name.text()));
    }

    /// Of a word in new code, or of a macro.
    fn read(&self, word: &str, place: Node<'a>, live: &mut Live<'a>, due: &mut Vec<Node<'a>>) {
        let meaning = self.code.macro_named(word).unwrap_or_default();
        for word in words(meaning).chain([word]) {
            live.reads.extend(self.store_named(word, place).map(|store| (store, None)));
            let text = self.code.all(Role::Name).map(Node::text).find(|text| *text == word);
            live.reads.extend(text.map(|text| (Store::Field(text), None)));
            due.extend(self.named(word, place).map(|own| own.name));
            live.functions.extend(self.functions_named(word));
        }
    }

    /// From the last statement that surely sets a variable before it is read there, to the end of
    /// the loops in between.
    fn reach(&self, name: Node<'a>) -> Option<Range<usize>> {
        let sets = |node: Node| {
            let is_it = |(target, value): &(Node, Node)| {
                target.text() == name.text()
                    && !target.is_member()
                    && !value.holds(name)
                    && unit_of(*target) == Some(node)
            };
            let counts =
                node.is_loop() && node.field("left").is_some_and(|left| left.mentions(name.text()));
            counts
                || self.definitions.iter().any(is_it)
                    && (node.is_loop() || node.is(Role::Statement))
        };
        let mut end = name.span().end;
        for at in name.ancestors().take_while(|at| !at.is(Role::Function)) {
            end = if at.is_loop() { at.span().end } else { end };
            let earlier =
                at.parent().filter(|up| up.is(Role::Block)).into_iter().flat_map(Node::children);
            let earlier = earlier.take_while(|other| *other != at).filter(|other| !other.is_loop());
            let last = Some(at)
                .filter(|&at| at.is_loop() && sets(at))
                .or(earlier.filter(|&other| sets(other)).last());
            if let Some(last) = last {
                return Some(last.span().start..end);
            }
        }
        None
    }
}
