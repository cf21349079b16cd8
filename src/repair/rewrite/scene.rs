//! Finds the walk: it is what writes Saya's cell with the treasure's in view.

use itertools::Itertools;

use crate::repair::outline::{Outline, statements_of};
use crate::repair::roles::whole;
use crate::source::flow::Store;
use crate::source::{Node, Role, Variable, words};

/// Statements that move Saya, and how the two cells are named there.
#[derive(Clone)]
pub(in crate::repair) struct Scene<'a> {
    pub(super) outline: &'a Outline<'a>,
    pub(super) statements: Vec<Node<'a>>,
    pub(super) cells: [Vec<String>; 2],
    pub(super) function: Option<Node<'a>>,
}

impl<'a> Scene<'a> {
    /// The step, and then the bodies and functions in it that hold the walk.
    pub fn all(outline: &'a Outline<'a>) -> Vec<Self> {
        let Some(cells) = outline.roles.map(|roles| &roles.cells) else { return Vec::new() };
        // Her whole path may be worked out before, in a loop of its own.
        let loops = outline.all(Role::Loop).filter(|&at| Some(at) != outline.cases());
        let bodies = [outline.played()].into_iter().chain(loops.map(statements_of));
        let scene = |statements| Self { outline, statements, cells: cells.clone(), function: None };
        let mut all = Vec::from_iter(bodies.map(scene).find(|scene| scene.mover(0).is_some()));
        for at in 0..4 {
            all.extend(all.get(at).map(Self::inner).unwrap_or_default());
        }
        all
    }

    pub(super) fn moves(&self, statement: Node<'a>, figure: usize) -> bool {
        self.outline.changes(statement, &self.cells[figure])
    }

    /// The first statement that moves this figure. 0 is Saya.
    pub fn mover(&self, figure: usize) -> Option<Node<'a>> {
        self.statements.iter().copied().find(|&at| self.moves(at, figure))
    }

    /// The statements of the walk: they name the treasure's cell, or what was worked out from it.
    pub fn walk(&self) -> Vec<Node<'a>> {
        let (outline, [hers, its]) = (self.outline, &self.cells);
        let owner = whole(its).filter(|own| Some(*own) != whole(hers));
        let path =
            owner.and_then(|own| own.split('[').next()).filter(|at| !hers[0].starts_with(at));
        let its = its.iter().map(String::as_str).chain(owner).chain(path).collect_vec();
        let is_set = |at: Node| outline.definitions.iter().any(|(target, _)| *target == at);
        let is_hers = |name: &String| hers.iter().any(|path| words(path).contains(&&**name));
        let (mut known, mut walk) = (Vec::<Option<Store>>::new(), Vec::new());
        for &line in &self.statements {
            let is_aimed = |part: Node, at: Node| {
                let is_hidden =
                    part != line && outline.variable(at).is_some_and(|own| own.belongs_to(part));
                let is_known =
                    at.is(Role::Name) && known.contains(&outline.store(at)) && !is_set(at);
                is_known || its.contains(&at.text()) && !at.is_member() && !is_hidden
            };
            let (parts, writes) = (outline.reached_from(line), outline.writes(line));
            let is_aimed = parts.iter().any(|&part| part.nodes().any(|at| is_aimed(part, at)));
            known.retain(|&at| {
                line.body().is_some() || writes.iter().all(|own| Some(own.store) != at)
            });
            if is_aimed && (self.moves(line, 0) || !self.moves(line, 1)) {
                let others =
                    writes.iter().filter(|own| own.path.first().is_some_and(|at| !is_hers(at)));
                known.extend(others.map(|own| Some(own.store)));
                // A loop before her drift is the search for a repeat.
                let is_after = self.mover(0).is_none_or(|own| own.span().start < line.span().start);
                walk.extend((self.moves(line, 0) || line.is_loop() && is_after).then_some(line));
            }
        }
        // One after her last move only shares a counter with the walk, as the turning of the marks may.
        let last = walk.iter().rposition(|&at| self.moves(at, 0));
        walk.truncate(last.map_or(walk.len(), |last| last + 1));
        walk
    }

    fn inner(&self) -> Vec<Self> {
        let mut all = Vec::new();
        for statement in self.walk().into_iter().filter(|&at| self.moves(at, 0)) {
            let bodies = statement.branches().into_iter().map(|branch| branch.body.statements());
            let bodies = bodies.map(|statements| Self { statements, ..self.clone() });
            all.extend(bodies.filter(|inner| inner.mover(0).and(inner.mover(1)).is_some()));
            for call in statement.all(Role::Call).filter(|_| statement.body().is_none()) {
                all.extend(self.outline.callees(call).filter_map(|own| self.called(call, own)));
            }
        }
        all
    }

    /// The same cells, as a function names them. It has to be given the treasure's, or to see it.
    fn called(&self, call: Node<'a>, function: Node<'a>) -> Option<Self> {
        let (outline, body) = (self.outline, function.body()?);
        let (parameters, arguments) = (outline.parameters(function), call.arguments());
        let own = if outline.code.language.has_declarations { "" } else { "self." };
        let named = |path: &String| {
            let mut pairs = arguments.iter().zip(&parameters);
            let field =
                call.object().and_then(|at| path.strip_prefix(at.text())?.strip_prefix('.'));
            let name = words(path).next()?;
            let is_seen = outline.named(name, body).is_some_and(|own| !own.belongs_to(function));
            let seen = (is_seen || name == "self").then(|| path.clone());
            let field = field.map(|field| format!("{own}{field}"));
            pairs.find_map(|(at, own)| given(path, at.text(), own)).or(field).or(seen)
        };
        let [hers, its]: [Option<Vec<_>>; 2] =
            [0, 1].map(|at| self.cells[at].iter().map(named).collect());
        let names = its.iter().flatten().filter_map(|path| words(path).next()).collect_vec();
        let is_named = |name: &&str| outline.reached_from(body).iter().any(|at| at.mentions(name));
        let its = its.clone().filter(|_| names.iter().all(is_named))?;

        // Where she has drifted to may be given in a variable of its own.
        let others = parameters.iter().map(|own| own.text()).filter(|at| !names.contains(at));
        let others = others.collect_vec();
        let by_place = |(axis, path): (usize, &String)| match whole(&self.cells[0]) {
            Some(own) => Some(format!("{}{}", others.first()?, &path[own.len()..])),
            None => others.get(axis).map(|&name| name.into()),
        };
        let by_place = self.cells[0].iter().enumerate().map(by_place).collect::<Option<_>>();
        let is_used = |hers: &Vec<String>| *hers != self.cells[0] || outline.changes(body, hers);
        let cells = [hers.clone().filter(is_used).or(by_place).or(hers)?, its];
        Some(Self { outline, statements: body.statements(), cells, function: Some(function) })
    }
}

/// A coordinate as a parameter has it, if that argument holds it.
fn given(path: &str, argument: &str, parameter: &Variable) -> Option<String> {
    let rest = path.strip_prefix(argument.trim_start_matches('&'))?;
    let (name, is_pointer) =
        (parameter.text(), argument.starts_with('&') && parameter.dimensions > 0);
    match (rest.chars().next(), is_pointer) {
        (None, true) => Some(format!("*{name}")),
        (Some('.'), true) => Some(format!("{name}->{}", &rest[1..])),
        (None | Some('.' | '['), false) => Some(format!("{name}{rest}")),
        _ => None,
    }
}
