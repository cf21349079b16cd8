//! Writes new code in the language of a source.

use itertools::Itertools;

use super::phrases::Phrases;
use super::{Code, Edit, Node, Role, words};

/// Each method gives whole statements or one expression, not yet indented.
#[derive(Clone, Copy)]
pub(crate) struct Emitter<'a>(&'a Code);

impl Code {
    pub fn emitter(&self) -> Emitter<'_> {
        Emitter(self)
    }
}

impl std::ops::Deref for Emitter<'_> {
    type Target = Phrases;

    fn deref(&self) -> &Phrases {
        &self.0.language.phrases
    }
}

impl Emitter<'_> {
    pub fn fill(self, phrase: &str, parts: &[&str]) -> String {
        let phrase =
            if phrase.contains('\t') { phrase.replace('\t', self.indent()) } else { phrase.into() };
        let mut pieces = phrase.split('$');
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |text, piece| {
            text + parts[usize::from(piece.as_bytes()[0] - b'1')] + &piece[1..]
        })
    }

    /// One indent, as the source has it.
    pub fn indent(self) -> &'static str {
        let mut lines = self.0.all(Role::Block).flat_map(Node::children).map(Node::indent);
        match lines.find(|indent| !indent.is_empty()) {
            Some(indent) if indent.starts_with('\t') => "\t",
            Some("  ") => "  ",
            _ => "    ",
        }
    }

    pub fn statement(self, text: &str) -> String {
        format!("{text}{}", self.end)
    }

    pub fn all(self, tests: impl IntoIterator<Item = String>) -> String {
        tests.into_iter().join(self.and)
    }

    pub fn any(self, tests: impl IntoIterator<Item = String>) -> String {
        tests.into_iter().join(self.or)
    }

    pub fn when(self, test: &str, body: &str) -> String {
        let is_short = !body.contains('\n') && body.matches(';').count() <= 1;
        let body = body.replace('\n', &format!("\n{}", self.indent()));
        self.fill(self.when[usize::from(!is_short)], &[test, &body])
    }

    pub fn declare(self, kind: &str, name: &str, value: &str) -> String {
        self.fill(self.declaration, &[kind, name, value])
    }

    pub fn table(self, name: &str, items: &[usize]) -> String {
        self.fill(self.table, &[name, &items.iter().join(", ")])
    }

    pub fn choice(self, test: &str, then: &str, otherwise: &str) -> String {
        self.fill(self.choice, &[test, then, otherwise])
    }

    pub fn absolute(self, value: &str) -> String {
        self.fill(self.absolute, &[value])
    }

    pub fn square(self, operand: &str) -> String {
        self.fill(self.square, &[operand])
    }

    pub fn is_blank(self, line: &str) -> String {
        self.fill(self.is_blank, &[line])
    }

    fn prints(self) -> [&'static str; 3] {
        let own = self.0.language.phrases.prints;
        *own.iter().find(|[word, ..]| self.0.text.contains(word)).unwrap_or(&own[own.len() - 1])
    }

    pub fn print(self, line: &str) -> String {
        self.fill(self.prints()[1], &[line]).replace("(\"\")", "()").replace(" << \"\"", "")
    }

    pub fn print_number(self, before: &str, number: &str, after: &str) -> String {
        self.fill(self.prints()[2], &[before, number, after])
    }

    pub fn log(self, values: &[&str]) -> String {
        let [log, format, argument] = self.log;
        let arguments = String::from_iter(values.iter().map(|value| self.fill(argument, &[value])));
        self.fill(log, &[&format.repeat(values.len()), &arguments])
    }

    pub fn idle(self, text: &str) -> String {
        self.fill(self.idle, &[text])
    }

    /// A line for a header of C's that the source lacks.
    pub fn include(self, header: &str) -> Option<Edit> {
        let names = [format!("{header}.h"), format!("<c{header}>"), "<bits/".into()];
        let is_there = names.iter().any(|name| self.0.text.contains(name));
        (!is_there).then(|| Edit::insertion(0, format!("#include <{header}.h>\n")))
    }

    /// The first of the `wishes` that the source does not use, or else the like of it.
    pub fn new_name(self, wishes: &[&str]) -> String {
        let numbered = (2..).map(|number| format!("{}{number}", wishes[0]));
        let mut names = wishes.iter().map(|&wish| wish.into()).chain(numbered);
        let is_free = |name: &String| words(&self.0.text).all(|word| word != name);
        names.find(is_free).expect("the numbers do not run out")
    }
}

/// `text` with each whole word that is among the `pairs` replaced by its partner.
pub(crate) fn renamed(text: &str, pairs: &[(&str, &str)]) -> String {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let (mut result, mut after_backslash) = (String::new(), false);
    for piece in text.split_inclusive(|c| !is_letter(c)) {
        let word = piece.trim_end_matches(|c| !is_letter(c));
        let new = pairs.iter().find(|(old, _)| *old == word && !after_backslash);
        result += new.map_or(word, |(_, new)| new);
        result += &piece[word.len()..];
        after_backslash = piece.ends_with('\\');
    }
    result
}
