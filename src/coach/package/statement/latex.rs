//! As much of Markdown as the statement uses, in LaTeX.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

pub fn from_markdown(markdown: &str) -> String {
    let piece = |event: Event| -> String {
        match event {
            Event::Text(text) => latex_text(&text),
            Event::Code(code) => format!("\\texttt{{{}}}", latex_text(&code)),
            Event::Start(Tag::Paragraph)
            | Event::SoftBreak
            | Event::End(TagEnd::Paragraph | TagEnd::Item) => "\n".into(),
            Event::Start(Tag::Heading { .. }) => "\n\\section*{".into(),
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
    Parser::new(markdown).map(piece).collect()
}

fn latex_text(text: &str) -> String {
    let character = |character: char| match character {
        '≤' => "$\\le$".into(),
        '\u{a0}' => "~".into(),
        '×' => "$\\times$".into(),
        '…' => "\\dots{}".into(),
        // Chinese has no spaces to end a line at.
        '，' | '。' | '：' | '、' => format!("{character}\\hspace{{0pt}}"),
        _ if character.is_alphanumeric() || " .,:;!'()-=（）".contains(character) => {
            character.into()
        }
        other => unreachable!("the statement uses {other:?}, which has no LaTeX here"),
    };
    text.chars().map(character).collect()
}
