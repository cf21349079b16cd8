//! Where the student, the problem and the try stand in a path, as in `{problem}/{try}_{student}.*`.

use std::collections::HashMap;

use regex::Regex;

use crate::text::{Text, visible};

patterns! {
    PIECE = r"\{([^{}]*)\}|(?s:.)";
}

#[derive(Clone)]
pub(crate) struct Pattern {
    regex: Regex,
    /// The name of each group. One that comes twice has to be the same both times.
    fields: Vec<String>,
}

impl Pattern {
    /// A try of a coach's may be `v2` or `第2次`.
    pub fn given(text: &str) -> Result<Self, Text> {
        let lacks = text!("the pattern has no {{student}}", "模式里没有 {{student}}");
        let pattern = Self::new(&text.replace('\\', "/"), "[^/]+?")?;
        if pattern.fields.iter().any(|field| field == "student") { Ok(pattern) } else { Err(lacks) }
    }

    pub(super) fn new(text: &str, tries: &str) -> Result<Self, Text> {
        let (mut regex, mut fields) = (String::new(), Vec::new());
        for piece in PIECE.captures_iter(text.trim_start_matches("./").trim_matches('/')) {
            let field = piece.get(1).map(|name| name.as_str());
            regex += &match field {
                None if &piece[0] == "*" => "[^/]*?".into(),
                None => regex::escape(&piece[0]),
                // It takes all that it can, so that `li_na` and `li_lei` stay two.
                Some("student") => "([^/]+)".into(),
                Some("problem") => "([^/]+?)".into(),
                Some("try") => format!("({tries})"),
                Some("id" | "number") => "([0-9]+)".into(),
                Some("verdict") => "(AC|WA|PE|CE|IE|RT?E|[TMOI]LE)".into(),
                Some(_) => {
                    return Err(text!(
                        "{} is none of {{student}}, {{problem}} and {{try}}",
                        "{} 不是 {{student}}、{{problem}}、{{try}} 之一",
                        visible(piece[0].as_bytes())
                    ));
                }
            };
            fields.extend(field.map(String::from));
        }
        let regex = Regex::new(&format!("(?s)^(?:.*/)?{regex}(?:/.*)?$"));
        Ok(Self { regex: regex.map_err(|_| text!("it is too long", "模式太长"))?, fields })
    }

    /// From the end of the path or, failing that, of the nearest folder or zip that fits.
    pub(super) fn read<'a>(&self, path: &'a str) -> Option<HashMap<&str, &'a str>> {
        let (found, mut all) = (self.regex.captures(path)?, HashMap::new());
        for (field, text) in self.fields.iter().zip(found.iter().skip(1).flatten()) {
            (*all.entry(&**field).or_insert(text.as_str()) == text.as_str()).then_some(())?;
        }
        Some(all)
    }
}
