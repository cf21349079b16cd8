//! The branches of a step that end a chase.

use std::collections::HashSet;

use itertools::Itertools;

use super::outline::{Outline, is_head, verdict_in};
use crate::Verdict;
use crate::source::flow::Store;
use crate::source::{Branch, Exit, Node, Role};

#[derive(Clone, Copy)]
pub(super) struct Ending<'a> {
    /// The first `if` of its chain.
    pub chain: Node<'a>,
    pub branch: Branch<'a>,
    /// `None` if it only passes on what another branch has found.
    pub verdict: Option<Verdict>,
}

impl<'a> Ending<'a> {
    pub fn test(&self) -> Node<'a> {
        self.branch.test.unwrap_or(self.branch.body)
    }
}

/// Whether it moves one of the two. Without roles that is not known.
pub(super) fn moves<'a>(outline: &Outline<'a>, node: Node<'a>) -> bool {
    outline.roles.is_some_and(|roles| outline.changes(node, &roles.cells.concat()))
}

/// The statements of a body that are not under a test of their own.
fn plain<'a>(branch: &Branch<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    branch.body.statements().into_iter().filter(|at| at.body().is_none())
}

fn said(branch: &Branch) -> Option<Verdict> {
    plain(branch).flat_map(Node::nodes).find_map(verdict_in)
}

fn is_a_role(outline: &Outline, name: Node) -> bool {
    outline.roles.is_some_and(|roles| roles.names(0).chain(roles.names(1)).contains(&name.text()))
}

/// A branch ends a chase if it has a sentence, leaves the step, or sets a flag.
pub(super) fn endings<'a>(outline: &Outline<'a>) -> Vec<Ending<'a>> {
    let (played, home) = (outline.played(), |at: Node<'a>| at.within(Role::Function));
    let chains =
        played.iter().flat_map(|at| at.all(Role::If)).filter(|&at| home(at) == home(played[0]));
    let all = chains.flat_map(|chain| chain.branches().into_iter().map(move |own| (chain, own)));
    let all = all.filter(|(_, branch)| !moves(outline, branch.body)).collect_vec();
    let stays =
        |jump: Node| jump.left_by().is_some_and(|own| played.iter().any(|at| at.holds(own)));
    let leaves = |at: Node| {
        at.exit().is_some_and(|exit| [Exit::Return, Exit::Goto].contains(&exit) || !stays(at))
    };
    let is_open = |branch: &Branch<'a>| said(branch).is_some() || plain(branch).any(leaves);

    // A flag is what decides on a sentence or on leaving, other than the roles.
    let sentences = outline.all(Role::Text).filter(|&text| verdict_in(text).is_some());
    let guards = sentences.clone().flat_map(Node::ancestors).filter(|at| !at.is_loop());
    let around = guards.filter_map(Node::condition).chain(sentences.filter_map(Node::statement));
    let results = outline.step.and_then(home).into_iter().flat_map(|own| own.all(Role::Jump));
    let tests = all.iter().filter(|own| is_open(&own.1)).filter_map(|own| own.1.test);
    let heads = outline.step.into_iter().flat_map(Node::children).filter(|&at| is_head(at));
    let names = around.chain(results).chain(tests).chain(heads).flat_map(|at| at.all(Role::Name));
    let deciding = HashSet::<Store>::from_iter(names.filter_map(|name| outline.store(name)));
    let flags_set = |branch: &Branch<'a>| {
        let targets =
            plain(branch).flat_map(|at| at.all(Role::Assignment)).filter_map(Node::target);
        let targets = targets.filter(|at| !at.is(Role::Index) && Some(at.text()) != outline.clock);
        let names = targets.filter_map(|target| target.all(Role::Name).next_back());
        let stores = names.filter(|&at| !is_a_role(outline, at)).filter_map(|at| outline.store(at));
        stores.filter(|store| deciding.contains(store)).collect_vec()
    };
    let flags = all.iter().flat_map(|(_, branch)| flags_set(branch)).collect_vec();
    let ends = all.into_iter().filter(|(_, own)| is_open(own) || !flags_set(own).is_empty());
    let verdict =
        |branch: &Branch<'a>| said(branch).or_else(|| tested(outline, branch.test?, &flags));
    ends.map(|(chain, branch)| Ending { chain, branch, verdict: verdict(&branch) }).collect()
}

/// What a test is for, by what it reads.
fn tested<'a>(outline: &Outline<'a>, test: Node<'a>, flags: &[Store]) -> Option<Verdict> {
    let names = outline.uses(test).map(|(name, _)| name).collect_vec();
    let is_flag = |&name: &Node| outline.store(name).is_some_and(|store| flags.contains(&store));
    let is_clock = |at: Node| Some(at.text()) == outline.clock;
    let is_plain = test.all(Role::Index).count() == 0 && !test.text().contains(" in ");
    let may_be_a_cell = |at: Node| outline.roles.is_none() && is_plain && !is_clock(at);
    let is_cell = |&at: &Node| is_a_role(outline, at) || may_be_a_cell(at);
    let is_large = |at: Node<'a>| outline.value(at).text().parse().is_ok_and(|own: u32| own >= 50);
    let is_factor = |at: Node| at.parent().is_some_and(|up| up.sides(&["*"]).is_some());
    let is_limit = |at: Node<'a>| Some(at) == outline.limit || is_large(at) && !is_factor(at);
    let searches = |own: &Node| own.all(Role::Loop).count() > 0 || !outline.writes(test).is_empty();
    let asks_more = outline.reached_from(test).iter().skip(1).any(searches);
    match names.iter().filter(|name| !is_flag(name)).collect_vec()[..] {
        _ if test.nodes().any(is_clock) && test.nodes().any(is_limit) => Some(Verdict::NotSure),
        [] if !names.is_empty() => None,
        ref rest if rest.iter().all(|name| is_cell(name)) && !asks_more => Some(Verdict::Caught),
        _ => Some(Verdict::Impossible),
    }
}
