//! The branches of a step that end a chase.

use std::collections::HashSet;

use super::outline::Outline;
use crate::Verdict;
use crate::repair::outline::{is_head, verdict_in};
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

/// A branch ends a chase if it has a sentence, leaves the step, or sets a flag.
pub(super) fn endings<'a>(outline: &Outline<'a>) -> Vec<Ending<'a>> {
    let played = outline.played();
    let chains = played.iter().flat_map(|at| at.all(Role::If));
    let chains = chains.filter(|at| at.within(Role::Function) == played[0].within(Role::Function));
    let all =
        chains.flat_map(|chain| chain.branches().into_iter().map(move |branch| (chain, branch)));
    let all = Vec::from_iter(all.filter(|(_, branch)| !moves(outline, branch.body)));
    let leaves = |jump: Node| match jump.exit() {
        Some(Exit::Break) => {
            jump.left_by().is_some_and(|left| !played.iter().any(|at| at.holds(left)))
        }
        Some(Exit::Continue) => {
            jump.left_by().is_some_and(|left| !played.iter().any(|at| at.holds(left)))
        }
        exit => exit.is_some(),
    };
    let said = |branch: &Branch| plain(branch).flat_map(Node::nodes).find_map(verdict_in);
    let is_open = |branch: &Branch<'a>| said(branch).is_some() || plain(branch).any(leaves);

    // A flag is what decides on a sentence or on leaving, other than the roles.
    let sentences = outline.code.all(Role::Text).filter(|&text| verdict_in(text).is_some());
    let around = sentences.flat_map(|text| {
        text.ancestors()
            .filter(|at| !at.is_loop())
            .filter_map(Node::condition)
            .chain(text.statement())
    });
    let results = outline
        .step
        .and_then(|step| step.within(Role::Function))
        .into_iter()
        .flat_map(|own| own.all(Role::Jump));
    let tests =
        all.iter().filter(|(_, branch)| is_open(branch)).filter_map(|(_, branch)| branch.test);
    let heads = outline.step.into_iter().flat_map(Node::children).filter(|&at| is_head(at));
    let names = around.chain(results).chain(tests).chain(heads).flat_map(|at| at.all(Role::Name));
    let deciding = HashSet::<Store>::from_iter(names.filter_map(|name| outline.store(name)));
    let is_a_role = |name: &str| {
        outline
            .roles
            .is_some_and(|roles| roles.names(0).chain(roles.names(1)).any(|own| own == name))
    };
    let flags_set = |branch: &Branch<'a>| {
        let targets =
            plain(branch).flat_map(|at| at.all(Role::Assignment)).filter_map(Node::target);
        let targets = targets.filter(|at| !at.is(Role::Index) && Some(at.text()) != outline.clock);
        let names = targets
            .filter_map(|target| target.all(Role::Name).next_back())
            .filter(|name| !is_a_role(name.text()));
        let stores = names.filter_map(|name| outline.store(name));
        Vec::from_iter(stores.filter(|store| deciding.contains(store)))
    };
    let flags = Vec::from_iter(all.iter().flat_map(|(_, branch)| flags_set(branch)));

    let verdict = |branch: &Branch<'a>| {
        let test = branch.test?;
        let names = Vec::from_iter(outline.uses(test).map(|(name, _)| name));
        let is_flag =
            |name: &Node| outline.store(*name).is_some_and(|store| flags.contains(&store));
        let is_cell = |name: &Node| {
            let looks_nothing_up =
                test.all(Role::Index).next().is_none() && !test.text().contains(" in ");
            is_a_role(name.text())
                || outline.roles.is_none() && looks_nothing_up && Some(name.text()) != outline.clock
        };
        let is_limit =
            |number: Node| outline.value(number).text().parse().is_ok_and(|limit: u32| limit >= 50);
        let has_clock =
            outline.clock.is_some_and(|clock| test.nodes().any(|at| at.text() == clock));
        let asks_more =
            outline.reached_from(test).into_iter().skip(1).any(|own| {
                own.all(Role::Loop).next().is_some() || !outline.writes(test).is_empty()
            });
        Some(match () {
            () if has_clock
                && test.nodes().any(|at| {
                    Some(at) == outline.limit
                        || is_limit(at) && at.parent().is_some_and(|up| up.sides(&["*"]).is_none())
                }) =>
            {
                Verdict::NotSure
            }
            () if !names.is_empty() && names.iter().all(is_flag) => return None,
            () if names.iter().all(|name| is_cell(name) || is_flag(name)) && !asks_more => {
                Verdict::Caught
            }
            () => Verdict::Impossible,
        })
    };
    let ends =
        all.into_iter().filter(|(_, branch)| is_open(branch) || !flags_set(branch).is_empty());
    ends.map(|(chain, branch)| Ending {
        chain,
        branch,
        verdict: said(&branch).or_else(|| verdict(&branch)),
    })
    .collect()
}
