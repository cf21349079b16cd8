//! The parts of a solution: the loop over cases, the step, its clock, and the sentences.
//!
//! What the [`Roles`] do not tell is a guess from the syntax. A wrong one only makes changes that fail.

use itertools::Itertools;

use super::roles::Roles;
use crate::Verdict;
use crate::diagnose::sentence;
use crate::source::flow::Flow;
use crate::source::{Code, Edit, Emitter, Exit, Node, Role, Scopes, pattern, words};

pub(super) struct Outline<'a> {
    pub emit: Emitter<'a>,
    flow: Flow<'a>,
    pub roles: Option<&'a Roles>,
    /// Where 100, or a name for it, is compared with the clock.
    pub limit: Option<Node<'a>>,
    /// The loop, the function or the statement with a label that plays one step.
    pub step: Option<Node<'a>>,
    pub clock: Option<&'a str>,
    /// The name of N.
    pub size: &'a str,
    pub unreached: Vec<Node<'a>>,
}

impl<'a> std::ops::Deref for Outline<'a> {
    type Target = Flow<'a>;

    fn deref(&self) -> &Flow<'a> {
        &self.flow
    }
}

impl<'a> Outline<'a> {
    pub fn new(code: &'a Code, roles: Option<&'a Roles>) -> Self {
        let (flow, unreached) = (Flow::new(code), code.unreached());
        let runs = |node: &Node| !unreached.iter().any(|function| function.holds(*node));
        let can_repeat = |at: &Node| at.is_loop() || at.is(Role::Function) || at.label().is_some();
        let known = roles.and_then(|roles| {
            code.root().nodes().filter(can_repeat).rfind(|at| at.span().start == roles.step)
        });
        let limits = Vec::from_iter(limits(code).filter(runs));
        let own = limits.iter().find(|&&at| known.is_some_and(|step| step.holds(at)));
        let limit = own.or(limits.first()).copied();
        let catch = || code.all(Role::Text).filter(runs).find(|&text| verdict_in(text).is_some());
        let step = known.or_else(|| limit.or_else(catch)?.ancestors().find(can_repeat));
        let clock = roles.and_then(|roles| Some(&*roles.clock.as_ref()?.0));
        let clock = clock.or_else(|| clock_of(&flow, limit?));
        let (emit, size) = (code.emitter(), size(code));
        Self { emit, flow, roles, limit, step, clock, size, unreached }
    }

    pub fn all(&self, role: Role) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.code.all(role)
    }

    /// The statements of the step.
    pub fn played(&self) -> Vec<Node<'a>> {
        self.step.map(statements_of).unwrap_or_default()
    }

    pub fn runs(&self, node: Node) -> bool {
        !self.unreached.iter().any(|function| function.holds(node))
    }

    pub fn is_in_step(&self, node: Node) -> bool {
        self.step.is_some_and(|step| step.holds(node))
            || self.played().iter().any(|at| at.holds(node))
    }

    pub fn sentences(&self, verdict: Verdict) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.code.all(Role::Text).filter(move |&text| verdict_in(text) == Some(verdict))
    }

    /// The test that the two are on one cell.
    pub fn is_caught(&self) -> Option<String> {
        let [hers, its] = &self.roles?.cells;
        Some(self.emit.all(hers.iter().zip(its).map(|(one, other)| format!("{one} == {other}"))))
    }

    pub fn heading(&self) -> Option<Node<'a>> {
        self.code.all(Role::Text).find(|text| text.text().to_lowercase().contains("case"))
    }

    /// The loop over cases.
    pub fn cases(&self) -> Option<Node<'a>> {
        let outermost = |node: Node<'a>| {
            node.ancestors().filter(|at| at.is_loop() && Some(*at) != self.step).last()
        };
        let mut places = [self.heading(), self.step].into_iter().flatten();
        places.find_map(|node| self.way_to(node).into_iter().rev().find_map(outermost))
    }

    /// The statements with which a chase of such steps begins.
    pub fn starts_of(&self, step: Node<'a>) -> Vec<Node<'a>> {
        let with_label = |at: Node<'a>| at.parent().filter(|up| up.label().is_some()).unwrap_or(at);
        if !step.is(Role::Function) {
            return vec![with_label(step)];
        }
        let start = |call: Node<'a>| {
            let repeats = call.ancestors().find(|at| at.is_loop());
            repeats.filter(|&at| Some(at) != self.cases()).or(call.statement()).map(with_label)
        };
        self.callers(step).filter_map(start).unique().collect()
    }

    /// Edits that log the start of each chase, and some values in each step. They come before any
    /// other edit in their place.
    pub fn log(&self, step: Node<'a>, lead: usize, texts: [String; 2]) -> Option<Vec<Edit>> {
        let starts = self.starts_of(step).into_iter().map(|statement| (statement, &texts[0]));
        let places = starts.chain([(*statements_of(step).get(lead)?, &texts[1])]);
        Some(places.flat_map(|(statement, text)| statement.logged(text)).collect())
    }

    /// The same for the cells.
    pub fn log_of_cells(&self) -> Option<Vec<Edit>> {
        let texts = [self.emit.log(&[]), self.emit.log(&self.roles?.coordinates())];
        self.log(self.step?, self.roles?.lead, texts)
    }
}

/// Of one round of a loop, a function, or a label that a `goto` comes back to.
pub(super) fn statements_of(step: Node<'_>) -> Vec<Node<'_>> {
    let Some(label) = step.label() else {
        return step.body().map(Node::statements).unwrap_or_default();
    };
    let is_its =
        |jump: Node| jump.exit() == Some(Exit::Goto) && words(jump.text()).contains(&label);
    let comes_back = |at: &Node| at.all(Role::Jump).any(is_its);
    let later = step.parent().into_iter().flat_map(Node::children).skip_while(|at| *at != step);
    let mut all = Vec::from_iter(step.children().last().into_iter().chain(later.skip(1)));
    all.truncate(all.iter().rposition(comes_back).map_or(0, |last| last + 1));
    all
}

/// Which sentence a string is, or was meant to be.
pub(super) fn verdict_in(node: Node) -> Option<Verdict> {
    node.is(Role::Text).then(|| sentence::meant(node.text()).next())?
}

/// Numbers near 100, and names for them, that are tested.
fn limits(code: &Code) -> impl Iterator<Item = Node<'_>> {
    let constant = pattern(r"(\w+)(?::\s*\w+)?\s*[= \t]\s*(?:99|10[012])\b");
    let names = constant.captures_iter(&code.text).map(|own| own.extract::<1>().1[0]).collect_vec();
    let is_near = move |node: &Node| match node.role() {
        Role::Number => node.text().parse().is_ok_and(|number: u32| (98..=102).contains(&number)),
        role => role == Role::Name && names.contains(&node.text()),
    };
    let is_tested = |node: &Node| {
        let is_factor = node.parent().is_some_and(|at| at.sides(&["*", "/", "%"]).is_some());
        !is_factor && node.ancestors().any(is_head)
    };
    code.root().nodes().filter(is_near).filter(is_tested)
}

/// Whether it is the test of an `if` or a loop, or what a loop goes through.
pub(super) fn is_head(node: Node) -> bool {
    node.place() == "condition"
        || (["right", "value"].contains(&node.place()) && node.parent().is_some_and(Node::is_loop))
}

fn clock_of<'a>(scopes: &Scopes, limit: Node<'a>) -> Option<&'a str> {
    let is_in_a_macro =
        |name: &Node| name.parent().is_some_and(|at| at.kind() == "comma_expression");
    let is_clock =
        |at: &Node| *at != limit && (scopes.variable(*at).is_some() || is_in_a_macro(at));
    let mut around = limit.ancestors().take_while(|at| !at.is(Role::Block));
    let name = around.find_map(|at| at.all(Role::Name).find(is_clock))?;
    // A clock that is a field goes by its whole name.
    Some(name.parent().filter(|at| at.is(Role::Member)).unwrap_or(name).text())
}

/// N is what most counts and cells are held below.
fn size(code: &Code) -> &str {
    let tests = code.all(Role::Binary).filter(|at| at.has_operator(&["<", "<=", ">", ">=", ".."]));
    let ranges = code.calls(&["range"]).filter_map(|call| call.arguments().pop());
    let bounds = tests.filter_map(|test| test.children().last()).chain(ranges);
    let counts = bounds.filter_map(|at| at.all(Role::Name).next_back()).counts_by(Node::text);
    let rank = |&name: &&str| (name == "n", name == "N", counts[name], name.to_owned());
    counts.keys().copied().max_by_key(rank).unwrap_or("n")
}
