//! Quick builds of Java.

use std::ffi::OsString;

use crate::source::language::{Driver, QuickBuild};
use crate::source::{Code, Edit, Language, Node, Role};

pub(super) const QUICK_BUILD: QuickBuild = QuickBuild {
    // Its errors are read, so they have to be in English.
    flags: &["-J-Duser.language=en", "-Xmaxerrs", "100000", "-XDstringConcat=inline"],
    switch: "Driver_.Hooks.at($1)",
    has_if_values: false,
    is_constant: |_| false,
    with_switch: with_driver,
    lighter: |_| None,
    stops_at_syntax: true,
    driver: Driver::Inside(start_the_driver),
    build_cost: 160,
};

/// It is in the package of the main class, and is told that class.
fn start_the_driver(command: &mut Vec<OsString>) {
    let main = command.pop().unwrap_or_default();
    let name = main.to_string_lossy();
    let package = name.rfind('.').map_or("", |dot| &name[..=dot]);
    command.extend([format!("{package}Driver_").into(), main]);
}

/// Java cannot stop a thread, so each loop asks for the time. And one alternative must not make the
/// compiler doubt that a variable is set, or that a method returns.
fn with_driver(language: &'static Language, text: String) -> String {
    let code = Code::new(language, text);
    let at = Edit::insertion;
    let bodies = code.all(Role::Loop).filter_map(|node| node.body());
    let ticks = bodies.flat_map(|body| {
        [at(body.span().start, "{ Driver_.Hooks.tick(); "), at(body.span().end, " }")]
    });
    let methods = code
        .all(Role::Function)
        .filter(|method| method.field("type").is_some_and(|kind| kind.text() != "void"));
    let ends = methods.filter_map(|method| method.body()).flat_map(|body| {
        [at(body.span().start, "{ if (true) "), at(body.span().end, " throw new Error(); }")]
    });
    let first_value = |name: Node| {
        let kind = name
            .parent()
            .filter(|owner| {
                owner.kind() == "local_variable_declaration" && !owner.text().starts_with("final")
            })?
            .field("type")?;
        let value = match kind.kind() {
            "boolean_type" => " = false",
            "integral_type" | "floating_point_type" if name.field("dimensions").is_none() => " = 0",
            _ => " = null",
        };
        (name.place() == "declarator" && name.field("value").is_none())
            .then(|| at(name.span().end, value))
    };
    let text = code
        .text_with(&Vec::from_iter(
            ticks.chain(ends).chain(code.root().nodes().filter_map(first_value)),
        ))
        .replace("System.exit(", "Driver_.Hooks.exit(");
    text + include_str!("Driver.java")
}
