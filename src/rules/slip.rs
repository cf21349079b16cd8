//! One word of a rule set: a misreading from the catalogue, or a setting such as `limit=50`.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::LazyLock;

use super::{Misreading, Variant, settings};
use crate::rules::Part;
use crate::text::Text;

pub(crate) type Change = Box<dyn Fn(&mut Variant) + Send + Sync + RefUnwindSafe>;

pub struct Slip {
    pub name: String,
    /// The code of the finding. Slips that are one kind of mistake share it.
    pub code: &'static str,
    pub part: Part,
    /// What the statement requires.
    pub rule: &'static Text,
    /// What a solution with this slip does instead.
    pub mistake: Text,
    pub fix: &'static Text,
    pub misreading: Option<&'static Misreading>,
    pub(super) change: Change,
}

static MISREADINGS: LazyLock<Vec<Slip>> = LazyLock::new(|| {
    let slip = |misreading @ &Misreading { name, entry, .. }: &'static Misreading| Slip {
        name: name.into(),
        code: match name {
            "vertical-first" => "tie-order",
            "no-loop-check" => "never-impossible",
            name => name,
        },
        part: entry.part,
        rule: &entry.rule,
        mistake: entry.mistake.clone(),
        fix: &entry.fix,
        misreading: Some(misreading),
        change: Box::new(entry.change),
    };
    Misreading::all().iter().map(slip).collect()
});

static SETTINGS: LazyLock<Vec<Slip>> = LazyLock::new(settings::all);

impl Slip {
    /// The catalogue.
    pub fn misreadings() -> &'static [Self] {
        &MISREADINGS
    }

    /// Every value of every parameter, the likelier ones first.
    pub fn settings() -> &'static [Self] {
        &SETTINGS
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        let slips = if name.contains('=') { Self::settings() } else { Self::misreadings() };
        slips.iter().find(|slip| slip.name == name)
    }

    pub fn applied_to(&self, mut variant: Variant) -> Variant {
        (self.change)(&mut variant);
        variant
    }

    /// The published program is a whole solution, so nothing combines with it.
    pub fn is_published(&self) -> bool {
        self.name == "published"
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

impl fmt::Debug for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
