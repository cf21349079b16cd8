//! A patch: changes to the source as it was given, each for one mistake.

use std::ops::Range;

use itertools::iproduct;

use super::effect::Effect;
use crate::source::{Code, Edit, Node, between};
use crate::text::Text;

/// A mistake in words. Some hold only if a run shows that effect.
pub(super) type Cause = (Text, Option<Effect>);

/// Edits that belong together.
#[derive(Clone, Default)]
pub(super) struct Change {
    pub kind: &'static str,
    pub nature: Nature,
    pub edits: Vec<Edit>,
    /// The lower, the likelier and the more natural.
    pub cost: u32,
    /// Where the kind of change tells it.
    pub cause: Option<Cause>,
    /// What goes wrong without it, once a run has shown that.
    pub effects: Vec<Effect>,
    /// Where the mistake lies, if that is not where the edits are.
    pub places: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Nature {
    /// `check` has tied its mistake to the failure, though a quick build may hide that.
    Evident,
    /// It is true by itself, as a spelling is.
    Certain,
    /// Only a proof can show it to be right.
    #[default]
    Guess,
    Rewrite(Rewritten),
}

/// The smaller part first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Rewritten {
    Walk,
    LoopTest,
    Endings,
}

impl Change {
    pub fn rewrite(part: Rewritten, edits: Vec<Edit>, cause: Option<Cause>, at: &[Node]) -> Self {
        let kind = ["walk", "loop-test", "endings"][part as usize];
        let places = at.iter().map(|node| node.span().start).collect();
        Self { kind, nature: Nature::Rewrite(part), edits, cause, places, ..Self::default() }
    }

    pub fn rewrites(&self) -> Option<Rewritten> {
        if let Nature::Rewrite(part) = self.nature { Some(part) } else { None }
    }
}

#[derive(Clone, Default)]
pub(super) struct Patch {
    pub changes: Vec<Change>,
}

impl Patch {
    /// In the order of the text.
    pub fn edits(&self) -> Vec<Edit> {
        let mut all = Vec::from_iter(self.changes.iter().flat_map(|change| change.edits.clone()));
        all.sort_by_key(|edit| (edit.span.start, edit.span.end));
        all
    }

    pub fn without(&self, at: usize) -> Self {
        let mut changes = self.changes.clone();
        changes.remove(at);
        Self { changes }
    }

    /// Where a span of the patched text is in the source. `None` if the patch wrote a part of it.
    pub fn before(&self, span: Range<usize>) -> Option<Range<usize>> {
        let mut shift = 0;
        for edit in self.edits() {
            let start = edit.span.start.checked_add_signed(shift)?;
            if span.end <= start && (span.start < start || !edit.text.is_empty()) {
                break;
            } else if span.start < start + edit.text.len() || span.start < start {
                return None;
            }
            shift += edit.text.len() as isize - edit.span.len() as isize;
        }
        Some(span.start.checked_add_signed(-shift)?..span.end.checked_add_signed(-shift)?)
    }

    /// The other way round.
    pub fn after(&self, span: Range<usize>) -> Option<Range<usize>> {
        let mut shift = 0;
        for edit in self.edits() {
            if edit.span.end <= span.start {
                shift += edit.text.len() as isize - edit.span.len() as isize;
            } else if edit.span.start < span.end {
                return None;
            }
        }
        Some(span.start.checked_add_signed(shift)?..span.end.checked_add_signed(shift)?)
    }

    /// With a change of the `patched` text too. If it touches what another one wrote, one of the two
    /// has to be a rewrite, which then takes in the other.
    pub fn and(&self, source: &Code, patched: &Code, change: &Change) -> Option<Self> {
        let text = patched.text_with(&change.edits);
        let places = change.places.iter().filter_map(|&at| Some(self.before(at..at + 1)?.start));
        let change = Change { places: places.collect(), ..change.clone() };
        if let Some(patch) = self.extended(source, change.clone(), &text) {
            return Some(patch);
        }
        let is_touched = |at: &usize| {
            let written = between(&patched.text, &source.text_with(&self.without(*at).edits()));
            let meet =
                |(a, b): (&Edit, &Edit)| a.span.start <= b.span.end && b.span.start <= a.span.end;
            self.changes[*at].rewrites().or(change.rewrites()).is_some()
                && iproduct!(&written, &change.edits).any(meet)
        };
        let touched = Vec::from_iter((0..self.changes.len()).filter(is_touched));
        // A statement that an earlier change has added is no part of a rewrite that only moves it.
        let mut added =
            touched.iter().map(|&at| &self.changes[at]).filter(|own| own.rewrites().is_none());
        let stays = |own: &Edit| {
            own.span.is_empty() && own.text.contains('\n') && text.contains(own.text.trim())
        };
        (!added.any(|own| own.edits.iter().any(stays))).then_some(())?;
        let rest = touched.iter().rfold(self.clone(), |rest, &at| rest.without(at));
        let mut all = [&change].into_iter().chain(touched.iter().map(|&at| &self.changes[at]));
        let rewrite = all.find(|change| change.rewrites().is_some())?;
        let edits = between(&source.text_with(&rest.edits()), &text);
        rest.extended(source, Change { edits, ..rewrite.clone() }, &text)
    }

    fn extended(&self, source: &Code, mut change: Change, wanted: &str) -> Option<Self> {
        for edit in &mut change.edits {
            edit.span = self.before(edit.span.clone())?;
        }
        let patch = Self { changes: [&self.changes[..], &[change]].concat() };
        (source.text_with(&patch.edits()) == wanted).then_some(patch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language;

    fn code(text: &str) -> Code {
        Code::new(Language::of("a.py".as_ref()).unwrap(), text.into())
    }

    /// The patch that turns each text into the next.
    fn patch(texts: &[&str], last: Nature) -> Option<Patch> {
        texts.windows(2).try_fold(Patch::default(), |patch, pair| {
            let nature = if Some(&pair[1]) == texts.last() { last } else { Nature::Guess };
            let change = Change { edits: between(pair[0], pair[1]), nature, ..Change::default() };
            patch.and(&code(texts[0]), &code(pair[0]), &change)
        })
    }

    #[test]
    fn a_later_change_is_kept_in_terms_of_the_source_so_an_earlier_one_can_go() {
        let texts = ["a = 1\nb = '中'\n", "a = 1000\nb = '中'\n", "a = 1000\nb = '串'\n"];
        let patch = patch(&texts, Nature::Guess).unwrap();
        assert_eq!(code(texts[0]).text_with(&patch.without(0).edits()), "a = 1\nb = '串'\n");
        assert_eq!((patch.after(6..7), patch.before(9..10)), (Some(9..10), Some(6..7)));
    }

    #[test]
    fn only_a_rewrite_may_take_in_what_another_change_wrote() {
        let texts = ["a = 1\nb = 2\nc\n", "a = 5\nb = 2\nc\n", "a = 5\nb = 2\nd\n", "b = 2\nd\n"];
        assert!(patch(&texts, Nature::Guess).is_none());
        let patch = patch(&texts, Nature::Rewrite(Rewritten::Walk)).unwrap();
        assert_eq!(code(texts[0]).text_with(&patch.edits()), texts[3]);
        assert_eq!(patch.changes.len(), 2);
    }
}
