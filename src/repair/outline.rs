//! The landmarks of a solution: the loop over steps, its clock, and the tests that end a chase.
//!
//! Each is a guess from the syntax. A wrong guess only makes edits that the tests refuse.

use std::collections::BTreeMap;

use super::phrases::Phrases;
use super::scope::{Variable, definitions};
use crate::Verdict;
use crate::source::{Code, Node, Role, pattern, words};

pub(super) struct Outline<'a> {
    pub code: &'a Code,
    pub say: Phrases<'a>,
    pub variables: Vec<Variable<'a>>,
    pub definitions: Vec<(Node<'a>, Node<'a>)>,
    /// Where 100, or a name for it, is compared with the clock.
    pub limit: Option<Node<'a>>,
    /// The loop, or the function that calls itself, that plays one step.
    pub step: Option<Node<'a>>,
    pub clock: Option<&'a str>,
    /// The `if` or the loop that tests for a catch.
    pub catch: Option<Node<'a>>,
    /// The name of N.
    pub size: &'a str,
}

impl<'a> Outline<'a> {
    pub fn new(code: &'a Code) -> Self {
        let limit = limit(code);
        let around =
            |node: Node<'a>| node.ancestors().find(|at| at.is_loop() || at.is(Role::Function));
        let tests = code.root().nodes().filter(|node| compared_cells(*node).is_some());
        let catch = tests.min_by_key(|&test| {
            let has = |is_it: &dyn Fn(Node) -> bool| {
                test.body().is_some_and(|body| body.nodes().any(is_it))
            };
            let is_in_step = limit.and_then(around).is_none_or(|step| step.holds(test));
            let says_so = !test.is_loop() && has(&|node| verdict_in(node) == Some(Verdict::Caught));
            (!says_so, !is_in_step, !has(&|node| node.is(Role::Jump)))
        });
        let step = limit
            .and_then(around)
            .or(catch.filter(|test| test.is_loop()))
            .or(catch.and_then(around));
        let (variables, definitions) = (Variable::all(code), definitions(code));
        let clock = clock(code, limit, &variables);
        Self {
            code,
            say: Phrases(code),
            variables,
            definitions,
            limit,
            step,
            clock,
            catch,
            size: size(code),
        }
    }

    /// The variable that a name stands for.
    pub fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        self.variables.iter().rfind(|known| known.text() == name.text() && known.reaches(name))
    }

    /// The names that read or set a variable, and do not declare it.
    pub fn uses(&self, within: Node<'a>) -> impl Iterator<Item = (Node<'a>, &Variable<'a>)> {
        let names = within.all(Role::Name).filter(|name| !name.is_member());
        names.filter_map(|name| Some((name, self.variable(name)?)))
    }

    /// The value that a name was last given before it stands there, or else the node itself.
    pub fn value(&self, name: Node<'a>) -> Node<'a> {
        let sets_it = |(target, value): &&(Node, Node)| {
            target.text() == name.text() && value.span().end <= name.span().start
        };
        self.definitions
            .iter()
            .rfind(sets_it)
            .filter(|_| name.is(Role::Name))
            .map_or(name, |&(_, value)| value)
    }

    pub fn fields(&self, class: Node) -> Vec<&'a str> {
        let is_field = |field: &&Variable| {
            field.name.within(Role::Class) == Some(class)
                && field.name.within(Role::Function).is_none()
        };
        self.variables.iter().filter(is_field).map(Variable::text).collect()
    }

    pub fn sentences(&self, verdict: Verdict) -> impl Iterator<Item = Node<'a>> + Clone {
        self.code.all(Role::Text).filter(move |&text| verdict_in(text) == Some(verdict))
    }

    pub fn heading(&self) -> Option<Node<'a>> {
        self.code.all(Role::Text).find(|text| text.text().to_lowercase().contains("case"))
    }

    /// The loop over cases.
    pub fn cases(&self) -> Option<Node<'a>> {
        let outermost = |node: Node<'a>| {
            node.ancestors().filter(|at| at.is_loop() && Some(*at) != self.step).last()
        };
        let caller =
            |node: Node<'a>| self.callers(node.within(Role::Function)?).find_map(outermost);
        [self.heading(), self.step]
            .into_iter()
            .flatten()
            .find_map(|node| outermost(node).or_else(|| caller(node)))
    }

    pub fn callers(&self, function: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        self.code
            .all(Role::Call)
            .filter(move |call| call.callee() == function.name() && !function.holds(*call))
    }

    /// What the catch test compares: two coordinates, or one whole cell, for each of the two.
    pub fn cells(&self) -> Option<[Vec<Node<'a>>; 2]> {
        compared_cells(self.catch?)
    }

    /// The same as numbers, with the parts of a whole cell named as the source names them elsewhere.
    pub fn coordinates(&self) -> Option<Vec<String>> {
        let cells = self.cells()?.concat();
        let is_whole = cells.len() == 2
            && !self.say.is_python()
            && self.variable(cells[0]).is_none_or(|cell| cell.kind != "int" || cell.dimensions > 0);
        if !is_whole {
            return Some(cells.iter().map(|cell| cell.text().into()).collect());
        }
        let ending = |node: Node<'a>| {
            let object =
                node.children().next().filter(|object| object.text() == cells[0].text())?;
            (node.place() != "function")
                .then(|| &self.code.text[object.span().end..node.span().end])
        };
        let mut parts = Vec::from_iter(
            self.code.all(Role::Member).chain(self.code.all(Role::Index)).filter_map(ending),
        );
        parts.sort_unstable();
        parts.dedup();
        let parts = if parts.len() == 2 { parts } else { vec![".x", ".y"] };
        Some(
            cells
                .iter()
                .flat_map(|cell| parts.iter().map(|part| format!("{}{part}", cell.text())))
                .collect(),
        )
    }

    /// The tests for a new best in the walk, each with its loop.
    pub fn choices(&self) -> Vec<(Node<'a>, Node<'a>)> {
        let choice = |test: Node<'a>| {
            let owner = test
                .within(Role::If)
                .filter(|owner| owner.field("condition").is_some_and(|at| at.holds(test)))?;
            let walk = owner
                .ancestors()
                .find(|at| at.is_loop())
                .filter(|&walk| Some(walk) != self.step && Some(walk) != self.cases())?;
            let is_bound =
                test.children().any(|side| side.is(Role::Number) || side.mentions(self.size));
            (test.has_operator(&["<", "<=", ">", ">="]) && !is_bound).then_some((test, walk))
        };
        self.code.all(Role::Binary).filter_map(choice).collect()
    }

    /// Expressions that pack a state into one number or one string.
    pub fn keys(&self) -> Vec<Node<'a>> {
        let is_key = |node: &Node| {
            let is_whole = node
                .ancestors()
                .find(|at| !at.is(Role::Parentheses))
                .is_some_and(|at| !at.has_operator(PACKING) || !at.is(Role::Binary));
            let is_distance = node.all(Role::Binary).any(|part| part.has_operator(&["-"]));
            let is_sentence = node.nodes().any(|part| verdict_in(part).is_some());
            let is_mark = node.has_operator(&["%"]) && node.text().ends_with('4');
            is_whole
                && node.has_operator(PACKING)
                && terms(*node).len() > if node.text().contains("\"\"") { 1 } else { 2 }
                && !(is_distance || is_sentence || is_mark)
        };
        self.code.all(Role::Binary).filter(is_key).collect()
    }
}

const PACKING: &[&str] = &["+", "*", "<<", "|", "^", "%"];

/// What a key is made of, without its factors and separators.
pub(super) fn terms(key: Node<'_>) -> Vec<Node<'_>> {
    let is_phase = key.has_operator(&["%"])
        && key.children().next().is_some_and(|at| !at.is(Role::Parentheses));
    match key.role() {
        Role::Number | Role::Text | Role::Letter => Vec::new(),
        Role::Binary if key.has_operator(&["%", "<<"]) && !is_phase => {
            key.children().take(1).flat_map(terms).collect()
        }
        Role::Binary if key.has_operator(PACKING) && !is_phase => {
            key.children().flat_map(terms).collect()
        }
        Role::Parentheses => key.children().flat_map(terms).collect(),
        _ => vec![key],
    }
}

/// Which sentence a string is, or was meant to be.
pub(super) fn verdict_in(node: Node) -> Option<Verdict> {
    let text = node.is(Role::Text).then(|| node.text().to_lowercase())?;
    let signs = [
        ("get ", Verdict::Caught),
        ("treas", Verdict::Caught),
        ("impos", Verdict::Impossible),
        ("not ", Verdict::NotSure),
    ];
    signs.into_iter().find(|(sign, _)| text.contains(sign)).map(|(_, verdict)| verdict)
}

fn compared_cells(test: Node<'_>) -> Option<[Vec<Node<'_>>; 2]> {
    let condition = test.field("condition")?;
    let is_cell = |side: &Node| {
        [Role::Name, Role::Member, Role::Index, Role::List, Role::Unary].contains(&side.role())
            && side.text() != "EOF"
    };
    let pairs = condition.all(Role::Binary).filter(|pair| {
        pair.has_operator(&["==", "!="]) && pair.children().all(|side| is_cell(&side))
    });
    let mut sides = [Vec::new(), Vec::new()];
    for (side, node) in pairs.flat_map(|pair| pair.children().take(2).enumerate()) {
        sides[side].extend(if node.is(Role::List) {
            node.children().collect()
        } else {
            vec![node]
        });
    }
    if sides[0].is_empty() {
        let call = condition.all(Role::Call).next()?;
        let cells = Vec::from_iter(
            call.field("object")
                .filter(|_| call.arguments().len() == 1)
                .into_iter()
                .chain(call.arguments()),
        );
        let ends = test
            .body()?
            .nodes()
            .any(|node| node.is(Role::Jump) && !node.text().starts_with("continue"));
        let (one, other) = cells.split_at(cells.len() / 2);
        sides = (ends && cells.iter().all(is_cell)).then(|| [one.to_vec(), other.to_vec()])?;
    }
    Some(sides).filter(|[one, other]| one.len() == other.len() && (1..=2).contains(&one.len()))
}

fn limit(code: &Code) -> Option<Node<'_>> {
    let constant = pattern(r"(\w+)(?::\s*\w+)?\s*[= \t]\s*(?:99|10[012])\b");
    let names = Vec::from_iter(
        constant.captures_iter(&code.text).filter_map(|found| Some(found.get(1)?.as_str())),
    );
    let is_near = |node: &Node| match node.role() {
        Role::Number => node.text().parse().is_ok_and(|number: u32| (98..=102).contains(&number)),
        role => role == Role::Name && names.contains(&node.text()),
    };
    let is_tested = |node: &Node| {
        let is_factor =
            node.parent().is_some_and(|at| at.is(Role::Binary) && at.has_operator(&["*"]));
        let is_test = |at: Node| {
            at.place() == "condition"
                || (["right", "value"].contains(&at.place())
                    && at.parent().is_some_and(Node::is_loop))
        };
        !is_factor && node.ancestors().any(is_test)
    };
    code.root().nodes().filter(is_near).find(is_tested)
}

fn clock<'a>(code: &'a Code, limit: Option<Node<'a>>, variables: &[Variable]) -> Option<&'a str> {
    let is_variable = |name: &Node| {
        Some(*name) != limit && variables.iter().any(|known| known.text() == name.text())
    };
    let tested = limit.and_then(|limit| {
        let mut around = limit.ancestors().take_while(|at| !at.is(Role::Block));
        around.find_map(|at| {
            at.all(Role::Name).find(|name| is_variable(name) || at.kind() == "comma_expression")
        })
    });
    // A clock that is a field goes by its whole name.
    let tested = tested.map(|name| name.parent().filter(|at| at.is(Role::Member)).unwrap_or(name));
    let printed = || {
        let sentence = code.all(Role::Text).find(|text| text.text().contains("step"))?;
        sentence.statement()?.all(Role::Name).rfind(is_variable)
    };
    tested.or_else(printed).map(Node::text)
}

/// N is what most counts and cells are held below.
fn size(code: &Code) -> &str {
    let mut counts = BTreeMap::<&str, usize>::new();
    let bounds =
        code.all(Role::Binary).filter(|test| test.has_operator(&["<", "<=", ">", ">=", ".."]));
    let ranges = code.calls(&["range"]).filter_map(|call| call.arguments().pop());
    for bound in bounds.filter_map(|test| test.children().last()).chain(ranges) {
        let name = words(bound.text()).next().filter(|name| name.parse::<u64>().is_err());
        name.into_iter().for_each(|name| *counts.entry(name).or_default() += 1);
    }
    let usual = ["n", "N"].into_iter().find(|name| counts.contains_key(name));
    usual
        .or(counts.into_iter().max_by_key(|&(_, count)| count).map(|(name, _)| name))
        .unwrap_or("n")
}
