//! A pitfall that was seen in a source.

use super::{Edit, Node};
use crate::diagnose::finding::Pitfall;

/// A pitfall where it stands, with the changes that might cure it.
pub(crate) struct Sighting {
    pub pitfall: Pitfall,
    pub line: usize,
    pub cures: Vec<Vec<Edit>>,
    /// Whether it is sure to be a fault on some judge, whatever happens here.
    pub is_sure: bool,
}

impl Sighting {
    pub fn new(pitfall: Pitfall, at: Node, cures: impl IntoIterator<Item = Vec<Edit>>) -> Self {
        use Pitfall::*;
        let is_sure = matches!(
            pitfall,
            WindowsFormat(_)
                | VoidMain
                | Gets
                | Microsoft(_)
                | LibraryName(_)
                | WideCharacters(_)
                | NotMain(_)
        );
        Self { pitfall, line: at.line(), cures: cures.into_iter().collect(), is_sure }
    }
}
