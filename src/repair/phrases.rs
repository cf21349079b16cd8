//! How new code is written in each programming language.

use itertools::Itertools;

use crate::source::{Code, Family, Node, Role, words};

/// Each phrase is whole statements or one expression, not yet indented.
#[derive(Clone, Copy)]
pub(super) struct Phrases<'a>(pub &'a Code);

impl Phrases<'_> {
    pub fn family(self) -> Family {
        self.0.language.family
    }

    pub fn is_python(self) -> bool {
        self.family() == Family::Python
    }

    pub fn statement(self, text: &str) -> String {
        format!("{text}{}", if self.is_python() { "" } else { ";" })
    }

    pub fn all(self, tests: impl IntoIterator<Item = String>) -> String {
        tests.into_iter().join(if self.is_python() { " and " } else { " && " })
    }

    pub fn any(self, tests: impl IntoIterator<Item = String>) -> String {
        tests.into_iter().join(if self.is_python() { " or " } else { " || " })
    }

    pub fn when(self, test: &str, body: &str) -> String {
        let inner =
            textwrap::indent(body, if self.0.text.contains("\n\t") { "\t" } else { "    " });
        match self.family() {
            Family::Python => format!("if {test}:\n{inner}"),
            Family::Rust => format!("if {test} {{\n{inner}\n}}"),
            _ if body.matches(';').count() == 1 => format!("if ({test}) {body}"),
            _ => format!("if ({test}) {{\n{inner}\n}}"),
        }
    }

    /// `kind` is the type, for the languages that need one.
    pub fn declare(self, kind: &str, name: &str, value: &str) -> String {
        match self.family() {
            Family::Python => format!("{name} = {value}"),
            Family::Rust => format!("let {name} = {value};"),
            _ => format!("{kind} {name} = {value};"),
        }
    }

    pub fn table(self, name: &str, items: &[usize]) -> String {
        let items = items.iter().join(", ");
        match self.family() {
            Family::Python | Family::Rust => self.declare("", name, &format!("[{items}]")),
            Family::Java => format!("int[] {name} = {{{items}}};"),
            Family::C | Family::Cpp => format!("int {name}[] = {{{items}}};"),
        }
    }

    /// Prints numbers, or tuples of them, to standard error after an `@`.
    pub fn log(self, values: &[String]) -> String {
        match self.family() {
            Family::Python => {
                format!("print('@', {}, file=__import__('sys').stderr)", values.join(", "))
            }
            // In one piece, since standard error has no buffer.
            Family::Rust => {
                format!("eprint!(\"{{}}\", format!(\"@ {{:?}}\\n\", ({})));", values.join(", "))
            }
            Family::Java => format!("System.err.println(\"@ \" + {});", values.join(" + \" \" + ")),
            Family::C | Family::Cpp => format!(
                "fprintf(stderr, \"@{}\\n\", (int){});",
                " %d".repeat(values.len()),
                values.join(", (int)")
            ),
        }
    }

    pub fn heading(self, number: &str) -> String {
        match self.family() {
            Family::Python => format!("print(f\"Case {{{number}}}:\")"),
            Family::Rust => format!("println!(\"Case {{}}:\", {number});"),
            Family::Java => format!("System.out.printf(\"Case %d:%n\", {number});"),
            _ if self.0.text.contains("cout") => {
                format!("cout << \"Case \" << {number} << \":\\n\";")
            }
            _ => format!("printf(\"Case %d:\\n\", {number});"),
        }
    }

    /// Prints an empty line, in the way that the source prints.
    pub fn blank_line(self) -> &'static str {
        match self.family() {
            Family::Python => "print()",
            Family::Rust => "println!();",
            Family::Java => "System.out.println();",
            _ if self.0.text.contains("std::cout") => "std::cout << std::endl;",
            _ if self.0.text.contains("cout") => "cout << endl;",
            _ => "printf(\"\\n\");",
        }
    }

    /// `wish`, or the like of it if the source uses that name.
    pub fn new_name(self, wish: &str) -> String {
        let names =
            (1..).map(|number| if number == 1 { wish.into() } else { format!("{wish}{number}") });
        let is_free = |name: &String| words(&self.0.text).all(|word| word != name);
        names.into_iter().find(is_free).expect("the numbers do not run out")
    }
}

/// The text of `node`, fit to stand beside any operator.
pub(super) fn operand(node: Node) -> String {
    let is_loose =
        node.is(Role::Binary) || node.kind().contains("cast") || node.text().contains('?');
    if is_loose { format!("({})", node.text()) } else { node.text().into() }
}

/// What a method is called on: all of `self.seen` in `self.seen.add(key)`.
pub(super) fn receiver(call: Node<'_>) -> Option<&str> {
    Some(call.text().split_once(&format!(".{}(", call.callee()))?.0)
}

/// The text from `first` to `last`, without the indent of `first`.
pub(super) fn lifted(first: Node, last: Node) -> String {
    first.code.text[first.span().start..last.span().end]
        .replace(&format!("\n{}", first.indent()), "\n")
}

/// `text` with each whole word that is among the `pairs` replaced by its partner.
pub(super) fn renamed(text: &str, pairs: &[(&str, &str)]) -> String {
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
