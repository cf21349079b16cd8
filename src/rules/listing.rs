//! The names that a rule set is made of, explained.

use itertools::Itertools;

use crate::problem::format::input_text;
use crate::rules::Mistake;
use crate::rules::settings::{self, parameters};
use crate::text::{Locale, Text, listed, padded};
use crate::{Misreading, Rules};

const STATEMENT: Text =
    Text::fixed("The rules of the statement. This is the default.", "题目本来的规则。这是默认值。");
const RULE: Text = Text::fixed("Rule:", "规则：");
const FIX: Text = Text::fixed("Fix:", "改法：");

/// Each preset in a line, or in full. `program` is how the reader starts `fairytale`.
pub fn list(in_full: bool, program: &str, locale: Locale) -> String {
    let mut text = row("statement", &STATEMENT, locale);
    for mistake in Mistake::presets() {
        text += &match in_full {
            true => format!("\n{}", entry(mistake, locale)),
            false => row(&mistake.name, &mistake.words, locale),
        };
    }
    let names = listed(parameters().map(|parameter| parameter.name));
    let settings = text!(
        "Other mistakes are written PARAMETER=VALUE. The parameters are {names}.",
        "其他错误写成 参数=取值 的形式。参数有 {names}。"
    );
    let way_on = text!(
        "Any name here is explained as in:\n  {program} rules manhattan\n",
        "每个名称都有详细的说明，例如：\n  {program} rules manhattan\n"
    );
    text + "\n" + &locale.paragraph("", &settings) + way_on.get(locale)
}

/// Each name in `rules`, in full.
pub fn entries(rules: &Rules, locale: Locale) -> String {
    match rules.mistakes() {
        [] => row("statement", &STATEMENT, locale),
        mistakes => mistakes.iter().map(|mistake| entry(mistake, locale)).join("\n"),
    }
}

/// `None` if no parameter has this name.
pub fn parameter(name: &str, locale: Locale) -> Option<String> {
    let parameter = settings::parameter(name)?;
    let (Mistake { name: example, words, .. }, takes) =
        (&parameter.mistakes()[0], parameter.takes());
    let fields = [
        (RULE, parameter.rule.clone()),
        (
            text!("Values:", "取值："),
            text!("{takes}. Only wrong values.", "{takes}。只能取错误的值。"),
        ),
        (text!("Example:", "例如："), text!("{example}: {words}", "{example}：{words}")),
        (FIX, parameter.fix.clone()),
    ];
    Some(format!("{name}={}\n{}", locale.pick("VALUE", "取值"), labelled(fields, locale)))
}

fn row(name: &str, text: &Text, locale: Locale) -> String {
    locale.paragraph(&padded(name, 24), text)
}

fn entry(mistake: &Mistake, locale: Locale) -> String {
    let fields = [
        (RULE, mistake.rule.clone()),
        (text!("Mistake:", "错误："), mistake.words.clone()),
        (FIX, mistake.fix.clone()),
    ];
    // A whole input on one line, to be pasted.
    let counterexample = Misreading::named(&mistake.name).map(|named| {
        let input = input_text(&[named.witness()]).split_whitespace().join(" ");
        (text!("Fails on:", "反例："), Text::of(input))
    });
    format!("{}\n{}", mistake.name, labelled(fields.into_iter().chain(counterexample), locale))
}

fn labelled(fields: impl IntoIterator<Item = (Text, Text)>, locale: Locale) -> String {
    let field = |(label, text): (Text, Text)| {
        locale.paragraph(&format!("  {}", padded(label.get(locale), locale.pick(10, 6))), &text)
    };
    fields.into_iter().map(field).collect()
}
