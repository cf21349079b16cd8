//! Shows the parser a C source as a judge's compiler sees it, with every byte in its place.

use std::collections::HashSet;

use crate::source::{pattern, words};

const DEFINED: [&str; 4] = match cfg!(windows) {
    true => ["ONLINE_JUDGE", "__GNUC__", "_WIN32", "WIN32"],
    false => ["ONLINE_JUDGE", "__GNUC__", "__linux__", "__unix__"],
};

/// Blanks what conditions leave out, and the conditions themselves. A macro for a loop, such as
/// `rep(i, n)`, is no C to a parser, so it is shown as `if (i, n)`. One that stands for whole
/// statements needs no `;` after it, so it is given one.
pub(super) fn for_parser(text: &str) -> String {
    let mut defined = HashSet::from(DEFINED);
    defined.insert("__cplusplus");
    // For each open condition: whether this branch counts, and whether one has.
    let (mut open, mut shown, mut loops) = (Vec::<(bool, bool)>::new(), String::new(), Vec::new());
    let mut statements = Vec::new();
    for line in text.split_inclusive('\n') {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
        let name =
            words(directive).next().filter(|name| directive.starts_with(name)).unwrap_or_default();
        let rest = &directive[name.len()..];
        let is_defined = || words(rest).next().is_some_and(|name| defined.contains(name));
        match (name, open.last_mut()) {
            ("if", _) => open.push((holds(rest, &defined), holds(rest, &defined))),
            ("ifdef", _) => open.push((is_defined(), is_defined())),
            ("ifndef", _) => open.push((!is_defined(), !is_defined())),
            ("elif" | "else", Some((counts, has))) => {
                *counts = !*has && (name == "else" || holds(rest, &defined));
                *has |= *counts;
            }
            ("endif", _) => drop(open.pop()),
            _ => {}
        }
        let is_condition = ["if", "ifdef", "ifndef", "elif", "else", "endif"].contains(&name);
        if is_condition || open.iter().any(|&(counts, _)| !counts) {
            shown.extend(line.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            continue;
        }
        if let ("define", Some(name)) = (name, words(rest).next()) {
            defined.insert(name);
            let body = rest.split_once(')').map_or("", |(_, body)| body);
            let code = rest.split("//").next().unwrap_or(rest).trim_end();
            statements.extend((code.ends_with([';', '}']) && name.len() > 1).then_some(name));
            loops.extend((words(body).next() == Some("for") && name.len() > 1).then_some(name));
        }
        shown += line;
    }
    let calls = pattern(r"(?m)^[ \t]*#.*|\b(\w+)([ \t]*\()");
    let as_if = |found: &regex::Captures| match found.get(1).map(|name| name.as_str()) {
        Some(name) if loops.contains(&name) => {
            format!("if{}{}", " ".repeat(name.len() - 2), &found[2])
        }
        _ => found[0].into(),
    };
    let alone = pattern(r"(?m)^[ \t]*#.*|\b(\w+)(\s+\w|\s*\})");
    let ended = |found: &regex::Captures| match found.get(1).map(|name| name.as_str()) {
        Some(name) if statements.contains(&name) => {
            format!("{};{}", "_".repeat(name.len() - 1), &found[2])
        }
        _ => found[0].into(),
    };
    alone.replace_all(&calls.replace_all(&shown, as_if), ended).into()
}

/// Knows numbers, `defined` and `!`, joined by `&&` and `||`.
fn holds(condition: &str, defined: &HashSet<&str>) -> bool {
    let term = |term: &str| {
        let name = words(term).find(|&word| word != "defined").unwrap_or_default();
        let is_true = defined.contains(name) || name.parse().is_ok_and(|number: u64| number > 0);
        is_true != term.trim_start_matches([' ', '\t', '(']).starts_with('!')
    };
    condition.split("||").any(|all| all.split("&&").all(term))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_macro_for_whole_statements_is_shown_with_an_end() {
        let head = "#define FAST f(); g();\nint main() {\n";
        assert_eq!(
            for_parser(&format!("{head}FAST\nh(); FAST; }}")),
            format!("{head}___;\nh(); FAST; }}")
        );
    }

    #[test]
    fn only_what_a_judge_compiles_is_left_and_nothing_moves() {
        let text = "#define MINE\n#define rep(i) for (;;)\n#ifndef ONLINE_JUDGE\n中 a\n#else\nb\n#endif\n\
                    #if defined(LOCAL) || 0\nc\n#elif !defined LOCAL && defined(MINE)\n#if \
                    0\nd\n#endif\n\
                    rep(e) grep(f)\n#else\ng\n#endif\n";
        let shown = for_parser(text);
        assert_eq!((shown.len(), shown.lines().count()), (text.len(), text.lines().count()));
        assert_eq!(Vec::from_iter(words(&shown).skip(6)), ["b", "if", "e", "grep", "f"]);
    }
}
