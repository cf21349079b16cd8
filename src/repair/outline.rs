//! The landmarks of a solution: the loop over steps, its clock, and the tests that end a chase.
//!
//! Each is a guess from the syntax. A wrong guess only makes edits that the tests refuse.

use std::collections::BTreeMap;

use crate::diagnose::sentence;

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
        let has = |test: Node, is_it: &dyn Fn(Node) -> bool| {
            test.body().is_some_and(|body| body.nodes().any(is_it))
        };
        let says = |test: Node, verdict| {
            test.is(Role::If) && !test.is_loop() && has(test, &|at| verdict_in(at) == Some(verdict))
        };
        let is_in_step = |test: Node| limit.and_then(around).is_none_or(|step| step.holds(test));
        // A wrong test for a catch may compare no cells, and a test for a loop does.
        let tests = code.root().nodes().filter(|&test| {
            let says_caught = says(test, Verdict::Caught) && limit.is_some() && is_in_step(test);
            let is_in_a_search =
                limit.is_some() && is_in_step(test) && around(test) != limit.and_then(around);
            let compares = compared_cells(test).is_some() && !is_in_a_search;
            (compares || says_caught) && !says(test, Verdict::Impossible)
        });
        let catch = tests.min_by_key(|&test| {
            let ends = has(test, &|node| node.is(Role::Jump));
            (!is_in_step(test), !says(test, Verdict::Caught), compared_cells(test).is_none(), !ends)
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
        let all = self.variables.iter().rev();
        all.filter(|known| known.text() == name.text() && known.reaches(name))
            .min_by_key(|known| known.width())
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

    /// The loop over steps, and each statement that calls its function.
    pub fn chase_starts(&self) -> Vec<Node<'a>> {
        let function = self.step.and_then(|step| step.within(Role::Function));
        let callers = function.into_iter().flat_map(|function| self.callers(function));
        let own = self.step.filter(|step| step.is_loop());
        own.into_iter().chain(callers.filter_map(Node::statement)).collect()
    }

    pub fn callers(&self, function: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        self.code
            .all(Role::Call)
            .filter(move |call| call.callee() == function.name() && !function.holds(*call))
    }

    /// The source's own functions that are called there.
    pub fn called_in(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let is_called = move |function: &Node| {
            node.all(Role::Call).any(|call| call.callee() == function.name())
        };
        self.code.all(Role::Function).filter(is_called)
    }

    /// Those, and the ones that they call.
    pub fn reached_from(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let inner = self.called_in(node).flat_map(|function| self.called_in(function));
        self.called_in(node).chain(inner).collect()
    }

    /// Calls that stand alone, though their functions give a value.
    pub fn dropped_results(&self) -> impl Iterator<Item = Node<'a>> {
        let gives_a_value =
            |function: &Node| function.all(Role::Jump).any(|jump| jump.children().next().is_some());
        let functions = self.code.all(Role::Function).filter(gives_a_value);
        let calls = functions.flat_map(|function| self.callers(function));
        calls.filter(|call| call.parent().is_some_and(|at| at.is(Role::Statement)))
    }

    /// Functions whose names stand nowhere else, and that the language does not call either.
    pub fn uncalled(&self) -> impl Iterator<Item = Node<'a>> {
        const CALLED: &str = "main run equals hashCode compareTo compare toString eq cmp hash fmt";
        self.code.all(Role::Function).filter(|function| {
            let name = function.name();
            let is_special = name.starts_with("__") || words(CALLED).any(|word| word == name);
            let head = function.text().split('(').next().unwrap_or_default();
            let count =
                self.code.root().nodes().filter(|at| at.is_named() && at.text() == name).count();
            count == 1
                && !is_special
                && !head.contains("operator")
                && words(head).any(|word| word == name)
        })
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
    node.is(Role::Text).then(|| sentence::meant(node.text()).next())?
}

/// In the order in which they turn.
pub(super) const MARKS: [char; 4] = ['E', 'W', 'S', 'N'];

/// The marks in a letter or a string that holds nothing else.
pub(super) fn marks_in(node: Node<'_>) -> Option<&str> {
    let inner = node.text().trim_start_matches('b').trim_matches(['"', '\'']);
    let is_quoted = node.is(Role::Letter) || node.is(Role::Text);
    Some(inner).filter(|inner| {
        is_quoted && inner.contains(MARKS) && inner.chars().all(|c| "EWSN. ".contains(c))
    })
}

/// Two coordinates, or one whole cell, for each of the two.
pub(super) type Cells<'a> = [Vec<Node<'a>>; 2];

pub(super) fn compared_cells(test: Node<'_>) -> Option<Cells<'_>> {
    let whole = test.field("condition")?.inside();
    // What else ends the chase, or counts as a catch, comes after an "or".
    let is_either = whole.has_operator(&["||", "or"]) && !whole.text().contains("!=");
    let first = whole.children().next().filter(|first| is_either && first.text().contains("=="));
    let condition = first.filter(|_| whole.text().matches("==").count() > 2).unwrap_or(whole);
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
        let ends = test.body()?.nodes().any(|node| {
            verdict_in(node).is_some()
                || (node.is(Role::Jump) && !node.text().starts_with("continue"))
        });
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
