//! Pitfalls in C and C++ where code builds, but does not say what it seems to.

use itertools::Itertools;

use crate::diagnose::finding::Pitfall;
use crate::source::languages::common;
use crate::source::sighting::Sighting;
use crate::source::{Code, Edit, Node, Role, Scopes, Variable, pattern, renamed, words};

pub(super) fn pitfalls(code: &Code) -> Vec<Sighting> {
    let scopes = &Scopes::new(code);
    let found = [
        common::misleading_body(code),
        common::dangling_else(code),
        common::no_effect(code),
        common::shadow(scopes),
        raised_pointer(code),
        bare_macro(code),
        chained_comparison(code),
        changed_copy(code, scopes),
        short_memset(code),
        static_local(scopes),
    ];
    found.into_iter().flatten().collect()
}

/// `*p++;` raises the pointer.
fn raised_pointer(code: &Code) -> Option<Sighting> {
    let raised = pattern(r"^(\*\w+)(\+\+|--)$");
    let all = code
        .all(Role::Statement)
        .flat_map(Node::children)
        .filter(|value| raised.is_match(value.text()));
    let cure = all.clone().map(|value| value.to(raised.replace(value.text(), "($1)$2")));
    let first = all.clone().next()?;
    Some(Sighting::new(Pitfall::MissingBrackets(first.text().into()), first, [cure.collect()]))
}

/// A macro pastes its argument in as it is written.
fn bare_macro(code: &Code) -> Option<Sighting> {
    let of = |body: Node| {
        let names = Vec::from_iter(words(body.parent()?.field("parameters")?.text()));
        let factor = pattern(&format!(r"\b({0})\s*[*/%]|[*/%-]\s*({0})\b", names.join("|")));
        let wrapped = Vec::from_iter(names.iter().map(|name| format!("({name})")));
        let pairs = Vec::from_iter(names.iter().copied().zip(wrapped.iter().map(String::as_str)));
        let text = body.text().trim_end();
        let cure = Edit {
            span: body.span().start..body.span().start + text.len(),
            text: format!("({})", renamed(text, &pairs)),
        };
        let is_bare = !names.is_empty() && !text.contains([';', '=']) && factor.is_match(text);
        is_bare.then(|| Sighting::new(Pitfall::MissingBrackets(text.into()), body, [vec![cure]]))
    };
    code.macros().find_map(of)
}

fn chained_comparison(code: &Code) -> Option<Sighting> {
    const ORDERS: &[&str] = &["<", "<=", ">", ">="];
    let middle = |chain: Node<'_>| {
        let [_, middle] = chain.sides(ORDERS)?[0].sides(ORDERS)?;
        Some(middle.to(format!("{0} && {0}", middle.text())))
    };
    let first = code.all(Role::Binary).find(|&chain| middle(chain).is_some())?;
    let cure = code.all(Role::Binary).filter_map(middle).collect();
    Some(Sighting::new(Pitfall::ChainedComparison(first.text().into()), first, [cure]))
}

/// A parameter, or an item of a loop, that is changed by a function or a body that gives nothing back.
fn changed_copy(code: &Code, scopes: &Scopes) -> Option<Sighting> {
    let targets = code
        .all(Role::Assignment)
        .filter_map(Node::target)
        .chain(code.calls(&["insert", "push_back"]).filter_map(Node::object));
    let changed = targets.filter_map(|target| scopes.variable(target.all(Role::Name).next()?));
    let is_lost = |own: &&Variable| {
        let result = own.name.within(Role::Function).and_then(|at| at.field("type"));
        let ends = own.owner.is_loop()
            || own.is_parameter()
                && result.is_some_and(|kind| ["void", "bool"].contains(&kind.text()));
        ends && !own.is_reference() && own.dimensions == 0 && code.language.name == "C++"
    };
    let all = Vec::from_iter(changed.filter(is_lost).unique_by(|own| own.name));
    let first = all.first()?;
    let together = all.iter().filter(|own| own.owner.parent() == first.owner.parent());
    let cure = together.map(|own| own.name.to(format!("&{}", own.text())));
    Some(Sighting::new(Pitfall::ChangesACopy(first.text().into()), first.name, [cure.collect()]))
}

fn short_memset(code: &Code) -> Option<Sighting> {
    let of = |call: Node| {
        let [array, _, length] = call.arguments()[..] else { return None };
        let is_whole = words(length.text()).eq(["sizeof"].into_iter().chain(words(array.text())));
        let cure = length.to(format!("sizeof({})", array.text()));
        (!is_whole)
            .then(|| Sighting::new(Pitfall::ShortMemset(array.text().into()), call, [vec![cure]]))
    };
    code.calls(&["memset"]).find_map(of)
}

/// One that is meant to start anew: it has a first value, or is a container.
fn static_local(scopes: &Scopes) -> Option<Sighting> {
    let of = |own: &Variable| {
        let rest = own
            .owner
            .text()
            .strip_prefix("static ")
            .filter(|_| own.owner.within(Role::Function).is_some())?;
        let starts = scopes
            .first_value(own)
            .map_or(own.kind.contains('<'), |value| value.children().count() < 2);
        (starts && !rest.starts_with("const")).then(|| {
            Sighting::new(
                Pitfall::StaticLocal(own.text().into()),
                own.name,
                [vec![own.owner.to(rest)]],
            )
        })
    };
    scopes.variables.iter().find_map(of)
}
