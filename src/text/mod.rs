//! What we tell people, in English and in Chinese.
//!
//! A message is a [`Text`], and the only ways to word one take both languages:
//!
//! ```text
//! let mazes = amount(2, MAZE);                     // "2 mazes", "2 个迷宫"
//! text!("It fails on {mazes}.", "有 {mazes}出错。")
//! ```
//!
//! Inside `text!`, any other text or error is displayed in the language of the sentence that it
//! goes into. Everywhere else it is displayed in English.

/// Like `format!`, with one pattern for English and one for Chinese.
#[doc(hidden)]
#[macro_export]
macro_rules! text {
    ($english:literal, $chinese:literal $(, $value:expr)* $(,)?) => {
        $crate::text::Text::by(|locale| match locale {
            $crate::text::Locale::English => format!($english $(, $value)*),
            $crate::text::Locale::Chinese => format!($chinese $(, $value)*),
        })
    };
}

mod layout;
mod system;
mod visible;
mod words;

use std::borrow::Cow;
use std::cell::Cell;
use std::fmt::{self, Display};

pub(crate) use layout::{clipped, cut_at_space, padded, right_aligned, width};
pub use visible::{json_line, shown, visible};
pub use words::*;

/// A language that people read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
}

impl Locale {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn code(self) -> &'static str {
        self.pick("en", "zh")
    }

    pub(crate) fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }
}

thread_local! {
    /// The language of the sentence that is being put together.
    #[allow(clippy::missing_const_for_thread_local, reason = "clippy misses the const for MinGW")]
    static WORDING: Cell<Locale> = const { Cell::new(Locale::English) };
}

/// A message in both languages.
#[derive(
    Clone,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Text {
    en: Cow<'static, str>,
    zh: Cow<'static, str>,
}

impl Text {
    /// For a constant.
    pub(crate) const fn fixed(english: &'static str, chinese: &'static str) -> Self {
        Self { en: Cow::Borrowed(english), zh: Cow::Borrowed(chinese) }
    }

    /// Asks for each language in turn.
    pub fn by(mut word: impl FnMut(Locale) -> String) -> Self {
        Self::worded(&mut word)
    }

    /// Not generic, or each of a thousand messages would compile a copy of it.
    fn worded(word: &mut dyn FnMut(Locale) -> String) -> Self {
        let [en, zh] = Locale::ALL.map(|locale| {
            let outer = WORDING.replace(locale);
            let words = word(locale);
            WORDING.set(outer);
            words.into()
        });
        Self { en, zh }
    }

    /// What has no language, such as a path, or words itself with `text!`, as our errors do.
    pub fn of(value: impl Display) -> Self {
        Self::by(|_| value.to_string())
    }

    /// The words in one language.
    pub fn get(&self, locale: Locale) -> &str {
        locale.pick(&self.en, &self.zh)
    }

    /// Sentences, one after another.
    pub(crate) fn joined(sentences: impl IntoIterator<Item: Display>) -> Self {
        let sentences = Vec::from_iter(sentences);
        Self::by(|locale| {
            Vec::from_iter(sentences.iter().map(ToString::to_string)).join(locale.pick(" ", ""))
        })
    }

    /// This, or nothing.
    pub(crate) fn when(self, applies: bool) -> Self {
        if applies { self } else { Self::default() }
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get(WORDING.get()).fmt(f)
    }
}

/// So that an `io::Error`, or an error in the command line, can carry it.
impl std::error::Error for Text {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_follows_its_sentence_and_is_english_alone() {
        let (mazes, error) = (amount(1912, MAZE), crate::MazeError::NotSquare);
        let text = text!("{mazes}: {error}", "{mazes}：{error}");
        assert_eq!(text.get(Locale::English), "1,912 mazes: a maze has N rows of N marks");
        assert_eq!(text.get(Locale::Chinese), "1912 个迷宫：迷宫应有 N 行，每行 N 个标记");
        assert_eq!(mazes.to_string(), "1,912 mazes");
    }
}
