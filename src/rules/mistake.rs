//! One word of a rule set: a setting such as `limit=50`, or a name for one.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::{FindingCode, Part, Variant};
use crate::text::Text;

#[derive(Clone)]
pub struct Mistake {
    pub name: String,
    /// Mistakes of one kind share it.
    pub code: FindingCode,
    pub part: Part,
    /// What the statement requires.
    pub rule: &'static Text,
    /// What a solution with this mistake does instead.
    pub words: Text,
    pub fix: &'static Text,
    pub(super) change: Arc<dyn Fn(&mut Variant) + Send + Sync + RefUnwindSafe>,
}

impl Mistake {
    pub fn applied_to(&self, mut variant: Variant) -> Variant {
        (self.change)(&mut variant);
        variant
    }

    /// Whether it goes by a name of its own, and not as `PARAMETER=VALUE`.
    pub fn is_preset(&self) -> bool {
        !self.name.contains('=')
    }

    /// The published program is a whole solution, so nothing combines with it.
    pub fn is_published(&self) -> bool {
        self.code == FindingCode::Published
    }

    /// Whether the two give different accounts of one rule.
    pub fn contradicts(&self, other: &Self) -> bool {
        let both = self.applied_to(other.applied_to(Variant::STATEMENT));
        let motion = both.motion;
        let turns_what_is_frozen =
            motion.marks.turns_into == crate::Direction::ALL && motion.marks_ahead != [0; 2];
        turns_what_is_frozen || both != other.applied_to(self.applied_to(Variant::STATEMENT))
    }
}

impl fmt::Debug for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
