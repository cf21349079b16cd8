//! The walk, anew. The nearest neighbour lies along the larger gap, and along the row on a tie, so no
//! cell has to be tried.

use itertools::{Itertools, iproduct};

use super::scene::Scene;
use crate::repair::outline::Outline;
use crate::repair::patch::{Change, Rewritten};
use crate::repair::roles::whole;
use crate::source::flow::Removal;
use crate::source::{Node, Role, pattern, words};

/// The innermost first, since that keeps most of the student's own order.
pub(super) fn rewrites<'a>(outline: &'a Outline<'a>) -> Vec<Change> {
    let (mut all, has_headers) = (Vec::new(), outline.code.language.has_preprocessor);
    for scene in Scene::all(outline).iter().rev().filter(|scene| scene.cells[0].len() == 2) {
        for (gone, place, text) in forms(scene) {
            let new = vec![(place, place.under(&text))];
            let removal = Removal { gone, new, ..Removal::default() };
            let header = outline.emit.include("stdlib").filter(|_| has_headers);
            let edits = header.into_iter().chain(outline.swept(&removal).edits).collect();
            let places = [scene.walk(), vec![place]].concat();
            let aimless = text!(
                "No move of Saya's looks at where the treasure is.",
                "Saya 的移动没有用到宝藏现在的位置。"
            );
            let cause = scene.walk().is_empty().then_some((aimless, None));
            all.push(Change::rewrite(Rewritten::Walk, edits, cause, &places));
        }
    }
    all
}

/// Each with what goes, the statement that the new walk stands before, and its text.
fn forms<'a>(scene: &Scene<'a>) -> Vec<(Vec<Node<'a>>, Node<'a>, String)> {
    let (outline, old, new, hers) = (scene.outline, scene.walk(), template(scene), &scene.cells[0]);
    let (emit, lines, mut all) = (outline.emit, &scene.statements, Vec::new());
    if let Some(drift) = lines.iter().rposition(|&at| scene.moves(at, 0) && !old.contains(&at)) {
        let is_due =
            |&&at: &&Node<'a>| old.contains(&at) || scene.moves(at, 1) || at.exit().is_some();
        let due = lines[drift + 1..].iter().find_or_first(is_due);
        return Vec::from_iter(due.map(|&place| (old.clone(), place, new)));
    }
    // The function does nothing but walk.
    let targets = whole(hers).map_or(hers.clone(), |own| vec![own.into()]);
    let own = lines.iter().copied().filter(|at| !at.text().starts_with("global")).collect_vec();
    if let (Some(function), None, Some(&place)) = (scene.function, scene.mover(1), own.first()) {
        let gives = function.all(Role::Jump).any(|jump| jump.result().is_some());
        let result = gives.then(|| emit.statement(&format!("return {}", targets.join(", "))));
        all.push((own, place, [new.clone()].into_iter().chain(result).join("\n")));
    }
    // Or the drift goes to variables of its own, from which she walks.
    let before = lines.iter().take_while(|at| Some(*at) != old.first());
    let reads =
        |at: &&Node| hers.iter().flat_map(|own| words(own).next()).any(|own| at.mentions(own));
    let writes =
        before.filter(|at| at.body().is_none()).filter(reads).flat_map(|&at| outline.writes(at));
    let names =
        writes.filter_map(|own| own.path.into_iter().exactly_one().ok()).unique().collect_vec();
    for (from, &place) in iproduct!(names.rchunks_exact(targets.len()).take(2), old.first()) {
        let copies =
            targets.iter().zip(from).map(|(to, at)| emit.statement(&format!("{to} = {at}")));
        all.push((old.clone(), place, copies.chain([new.clone()]).join("\n")));
    }
    all
}

fn template(scene: &Scene) -> String {
    let (emit, [hers, its]) = (scene.outline.emit, &scene.cells);
    let is_list = pattern(r"\[[01], ?[01]\]").is_match(&scene.outline.code.text);
    let go = |axis: usize| {
        let way = emit.choice(&format!("{} > {}", its[axis], hers[axis]), "1", "-1");
        let mut parts = hers.clone();
        parts[axis] += &format!(" + ({way})");
        // A tuple cannot be changed, and a list may be stored elsewhere too.
        emit.statement(&match whole(hers).filter(|_| emit.has_tuples && hers[0].ends_with("[0]")) {
            Some(cell) if is_list => format!("{cell} = [{}]", parts.join(", ")),
            Some(cell) => format!("{cell} = ({})", parts.join(", ")),
            None => format!("{} += {way}", hers[axis]),
        })
    };
    let [down, across] =
        [0, 1].map(|axis| emit.absolute(&format!("{} - {}", its[axis], hers[axis])));
    let [rows, columns] = [0, 1].map(|axis| format!("{} != {}", its[axis], hers[axis]));
    let first = emit.when(&emit.all([columns, format!("{across} >= {down}")]), &go(1));
    format!("{first}\n{}{}", emit.otherwise, emit.when(&rows, &go(0)))
}
