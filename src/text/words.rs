//! Numbers, lists, and the words that many messages share.

use std::fmt::Display;

use super::Text;

// What is counted. Chinese has the measure word too.
pub(crate) const CASE: Text = Text::fixed("case", "组数据");
pub(crate) const CHASE: Text = Text::fixed("chase", "次追赶");
pub(crate) const LOOP: Text = Text::fixed("loop", "个循环");
pub(crate) const MARK: Text = Text::fixed("mark", "个标记");
pub(crate) const MAZE: Text = Text::fixed("maze", "个迷宫");
pub(crate) const STEP: Text = Text::fixed("step", "步");
pub const TEST: Text = Text::fixed("test", "个测试点");
pub(crate) const WRONG_ANSWER: Text = Text::fixed("wrong answer", "个错误答案");

/// Chinese sets a space between her name and the word that follows.
pub(crate) const SAYA: Text = Text::fixed("Saya", "Saya ");
pub(crate) const TREASURE: Text = Text::fixed("the treasure", "宝藏");

/// `1 case`, `2 cases`.
pub(crate) fn counted(count: impl Display, noun: Text) -> Text {
    let plural = if count.to_string() == "1" { "" } else { "s" };
    text!("{count} {noun}{plural}", "{count} {noun}")
}

/// `1 case`, `1,912 cases`.
pub(crate) fn amount(count: usize, noun: Text) -> Text {
    counted(grouped(count), noun)
}

/// `1,912`.
pub(crate) fn grouped(count: usize) -> Text {
    match count {
        ..1000 => Text::of(count),
        _ => text!("{},{:03}", "{}{:03}", grouped(count / 1000), count % 1000),
    }
}

/// `a`, `a and b`, `a, b and c`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>) -> Text {
    let mut items = Vec::from_iter(items.into_iter().map(Text::of));
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|list, item| text!("{list}, {item}", "{list}、{item}")) {
        Some(list) => text!("{list} and {last}", "{list}、{last}"),
        None => last,
    }
}
