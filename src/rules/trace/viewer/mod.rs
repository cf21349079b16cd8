//! The replay viewer, for any page that holds it.

/// Its elements.
pub const HTML: &str = include_str!("viewer.html");

/// Its style, with the colours and controls of the page around it.
pub const STYLE: &str = include_str!("viewer.css");

/// A script of its own, which runs even where the others cannot.
pub const TOO_OLD: &str = include_str!("too-old.js");

const MODULES: [&str; 4] = [
    include_str!("language.js"),
    include_str!("board.js"),
    include_str!("story.js"),
    include_str!("viewer.js"),
];

/// A page of its own, from its body, its style and its script. `$VIEWER` in the body is the viewer's place.
pub fn document([body, style, module]: [&str; 3], json: &str) -> String {
    format!(
        include_str!("document.html"),
        STYLE = STYLE,
        TOO_OLD = TOO_OLD,
        style = style,
        body = body.replace("$VIEWER", HTML),
        script = script(&[module]),
        // With no `<` in it, no text can close the script element that holds the data.
        data = json.replace('<', "\\u003c"),
    )
}

/// The viewer's modules and then `more`, as one script. A page that is one file cannot import, so
/// they share one scope, and each `import` has to be one line. Comments are left out, to keep it small.
pub fn script(more: &[&str]) -> String {
    let lines = MODULES.iter().chain(more).flat_map(|module| module.split_inclusive('\n'));
    lines
        .filter(|line| !line.starts_with("import ") && !is_comment(line.trim()))
        .map(|line| line.trim_start_matches("export "))
        .collect()
}

/// A line of code may start with a type in a comment.
fn is_comment(line: &str) -> bool {
    let is_whole = line.starts_with("/**") && line.ends_with("*/");
    is_whole || ["/**", "*/"].contains(&line) || line.starts_with("//") || line.starts_with("* ")
}
