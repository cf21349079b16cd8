//! The statement, written in Markdown once for each language. Every other form comes from that.

mod latex;

use pulldown_cmark::Parser;

use super::{Limits, TITLE};
use crate::Test;
use crate::text::Locale;

// The statement and the validators name this bound.
const _: () = assert!(crate::suite::MAX_CASES == 100);

#[derive(Clone, Copy)]
pub(crate) struct Statement {
    pub language: Locale,
    pub limits: Limits,
}

impl Statement {
    fn text(self) -> &'static str {
        self.language.pick(include_str!("en.md"), include_str!("zh.md"))
    }

    /// The limits and the text. A judge's own tools add the title and the samples.
    fn body(self) -> String {
        let Limits { seconds, megabytes } = self.limits;
        let limits = self.language.pick(
            format!("Time limit: {seconds} s. Memory limit: {megabytes} MB."),
            format!("时间限制：{seconds} 秒。内存限制：{megabytes} MB。"),
        );
        format!("{limits}\n\n{}", self.text()).replace("\n# ", "\n## ")
    }

    /// The whole statement, with the samples before the notes that speak of them.
    pub fn markdown(self, samples: &[Test]) -> String {
        let [input, output] =
            self.language.pick(["Sample input", "Sample output"], ["样例输入", "样例输出"]);
        let sample = |(number, test): (u32, &Test)| {
            let block =
                |title: &str, text: &str| format!("\n## {title} {number}\n\n```\n{text}```\n");
            block(input, test.input()) + &block(output, &test.answers())
        };
        let samples: String = (1..).zip(samples).map(sample).collect();
        let body = self.body();
        let (rules, notes) = body.split_at(body.rfind("\n## ").expect("the notes come last"));
        format!("# {TITLE}\n\n{rules}{samples}{notes}")
    }

    pub(super) fn html_page(self, samples: &[Test]) -> String {
        let (language, body) = (self.language.code(), html(&self.markdown(samples)));
        format!(include_str!("page.html"), language = language, title = TITLE, body = body)
    }

    /// The description, the input, the output and the notes, without their headings.
    pub(super) fn html_sections(self) -> [String; 4] {
        let mut sections = self.text().split("\n# ");
        std::array::from_fn(|index| {
            let section = sections.next().expect("the statement has four sections");
            html(if index == 0 { section } else { section.split_once('\n').unwrap_or_default().1 })
        })
    }

    pub(super) fn latex(self) -> String {
        format!("\\problemname{{{TITLE}}}\n{}", latex::from_markdown(&self.body()))
    }
}

fn html(markdown: &str) -> String {
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new(markdown));
    html
}
