//! The names that a rule set is made of, explained.

use crate::format::{listed, paragraph};
use crate::rules::Slip;
use crate::rules::settings::{self, parameters};
use crate::{Misreading, Rules};

const STATEMENT: &str = "The problem as it is set. This is the default.";

/// Each misreading in a line, or in full.
pub fn list(in_full: bool) -> String {
    let mut text = row("statement", STATEMENT);
    for slip in Slip::misreadings() {
        text +=
            &if in_full { format!("\n{}", entry(slip)) } else { row(&slip.name, &slip.mistake) };
    }
    let names: Vec<_> = parameters().map(|parameter| parameter.name).collect();
    let settings = format!(
        "Other mistakes are written PARAMETER=VALUE. The parameters are {}. \
             `fairytale rules NAME` explains any name here.",
        listed(&names)
    );
    text + "\n" + &paragraph("", &settings)
}

/// Each name in `rules`, in full.
pub fn entries(rules: &Rules) -> String {
    match rules.slips() {
        [] => row("statement", STATEMENT),
        slips => slips.iter().map(|slip| entry(slip)).collect::<Vec<_>>().join("\n"),
    }
}

/// `None` if no parameter has this name.
pub fn parameter(name: &str) -> Option<String> {
    let parameter = settings::parameter(name)?;
    let example = &parameter.slips()[0];
    let mut text = format!("{}=VALUE\n", parameter.name);
    text += &paragraph("  Rule:     ", parameter.rule);
    text += &paragraph(
        "  Values:   ",
        &format!("{}. A value that is right is left out.", parameter.takes),
    );
    text += &paragraph("  Example:  ", &format!("{}: {}", example.name, example.mistake));
    Some(text + &paragraph("  Fix:      ", parameter.fix))
}

fn row(name: &str, text: &str) -> String {
    paragraph(&format!("{name:24}"), text)
}

fn entry(slip: &Slip) -> String {
    let witness = |entry: &Misreading| entry.witness().to_string().replace('\n', "/");
    let mut text = format!("{}\n", slip.name);
    text += &paragraph("  Rule:     ", slip.rule);
    text += &paragraph("  Mistake:  ", &slip.mistake);
    text += &paragraph("  Fix:      ", slip.fix);
    text.extend(slip.misreading.map(|entry| paragraph("  Witness:  ", &witness(entry))));
    text
}
