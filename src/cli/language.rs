//! Which language this run speaks.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::text::Locale;

/// `--language`. It is looked for before the parser runs, whose own help and errors depend on it.
static CHOSEN: LazyLock<Option<Locale>> = LazyLock::new(|| {
    let words = super::shell::arguments()
        .into_iter()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned());
    let words = Vec::from_iter(words.take_while(|word| word != "--"));
    let value =
        (0..words.len()).rev().find_map(|at| match words[at].strip_prefix("--language")? {
            "" => words.get(at + 1).map(String::as_str),
            rest => rest.strip_prefix('='),
        });
    Locale::from_str(value?, true).ok()
});

static SYSTEM: LazyLock<Locale> = LazyLock::new(|| {
    #[cfg(windows)]
    let name = sys_locale::get_locale();
    // That crate would put LANGUAGE first, and so not give English to a script that sets LC_ALL=C.
    #[cfg(not(windows))]
    let name = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|variable| std::env::var(variable).ok().filter(|name| !name.is_empty()));
    if name.is_some_and(|name| name.starts_with("zh")) { Locale::Chinese } else { Locale::English }
});

static HEEDS_THE_SYSTEM: AtomicBool = AtomicBool::new(true);

/// From now on, only the flag gives Chinese.
pub fn ignore_the_system() {
    HEEDS_THE_SYSTEM.store(false, Ordering::Relaxed);
}

pub fn for_people() -> Locale {
    if HEEDS_THE_SYSTEM.load(Ordering::Relaxed) {
        CHOSEN.unwrap_or(*SYSTEM)
    } else {
        for_programs()
    }
}

/// For JSON and packages, which must be the same on every computer unless the flag is given.
pub fn for_programs() -> Locale {
    CHOSEN.unwrap_or(Locale::English)
}

/// A piece of help.
pub fn tr(english: &'static str, chinese: &'static str) -> &'static str {
    for_people().pick(english, chinese)
}

impl ValueEnum for Locale {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.code()))
    }
}
