//! Derives HTML and LaTeX from the one statement, which is Markdown.

use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};
use quick_xml::escape::escape;

use super::{MEGABYTES, SECONDS, TITLE};
use crate::Test;

const STATEMENT: &str = include_str!("statement.md");

// The statement and the validators name this bound.
const _: () = assert!(crate::suite::MAX_CASES == 100);

/// The description, the input, the output and the notes, without their headings.
pub(super) fn html_sections() -> [String; 4] {
    let mut sections = STATEMENT.split("\n# ");
    std::array::from_fn(|index| {
        let section = sections.next().expect("the statement has four sections");
        html(if index == 0 { section } else { section.split_once('\n').unwrap_or_default().1 })
    })
}

fn html(markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new(markdown));
    html
}

/// A page of its own, which has to show the limits and the samples too.
pub(super) fn html_page(samples: &[Test]) -> String {
    let [description, input, output, notes] = html_sections();
    let sample = |(number, test): (u32, &Test)| {
        let (input, output) = (escape(test.input()), escape(test.answers()));
        format!(
            "<table>\n<tr><th>Sample input {number}</th><th>Sample output {number}</th></tr>\n\
             <tr><td><pre>{input}</pre></td><td><pre>{output}</pre></td></tr>\n</table>\n"
        )
    };
    format!(
        include_str!("statement.html"),
        title = TITLE,
        seconds = SECONDS,
        megabytes = MEGABYTES,
        description = description,
        input = input,
        output = output,
        samples = (1..).zip(samples).map(sample).collect::<String>(),
        notes = notes,
    )
}

/// The judge's own tools add the limits and the samples.
pub(super) fn latex() -> String {
    let piece = |event: Event| -> String {
        match event {
            Event::Text(text) => latex_text(&text),
            Event::Code(code) => format!("\\texttt{{{}}}", latex_text(&code)),
            Event::Start(Tag::Paragraph)
            | Event::SoftBreak
            | Event::End(TagEnd::Paragraph | TagEnd::Item) => "\n".into(),
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => "\n\\section*{".into(),
            Event::Start(Tag::Emphasis) => "\\emph{".into(),
            Event::Start(Tag::Strong) => "\\textbf{".into(),
            Event::End(TagEnd::Heading(_) | TagEnd::Emphasis | TagEnd::Strong) => "}".into(),
            Event::Start(Tag::List(Some(_))) => "\\begin{enumerate}\n".into(),
            Event::End(TagEnd::List(true)) => "\\end{enumerate}\n".into(),
            Event::Start(Tag::List(None)) => "\\begin{itemize}\n".into(),
            Event::End(TagEnd::List(false)) => "\\end{itemize}\n".into(),
            Event::Start(Tag::Item) => "\\item ".into(),
            other => unreachable!("the statement uses {other:?}, which has no LaTeX here"),
        }
    };
    format!("\\problemname{{{TITLE}}}\n{}", Parser::new(STATEMENT).map(piece).collect::<String>())
}

fn latex_text(text: &str) -> String {
    let character = |character: char| match character {
        '≤' => "$\\le$".into(),
        '\u{a0}' => "~".into(),
        '×' => "$\\times$".into(),
        '…' => "\\dots{}".into(),
        'a'..='z'
        | 'A'..='Z'
        | '0'..='9'
        | ' '
        | '.'
        | ','
        | ':'
        | ';'
        | '!'
        | '\''
        | '('
        | ')'
        | '-'
        | '=' => character.to_string(),
        other => unreachable!("the statement uses {other:?}, which has no LaTeX here"),
    };
    text.chars().map(character).collect()
}
