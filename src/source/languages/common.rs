//! Pitfalls that several languages have. Each language lists those that it has.

use crate::diagnose::finding::Pitfall;
use crate::source::sighting::Sighting;
use crate::source::{Code, Edit, Node, Role, Scopes, Variable};

/// `if (a);` guards nothing, and `if (a) b; c;` only the first of the two.
pub(super) fn misleading_body(code: &Code) -> Option<Sighting> {
    let of = |owner: Node| {
        let body = owner
            .body()
            .filter(|body| !body.is(Role::Block) && owner.span().end == body.span().end)?;
        let next = owner.parent()?.children().skip_while(|line| *line != owner).nth(1)?;
        let is_further_in = next.is(Role::Block)
            || next.line() == body.line() && next.body().is_none()
            || next.indent().len() > owner.indent().len();
        let span = body.span().start..next.span().end;
        let braced = Edit { text: format!("{{ {} }}", &code.text[span.clone()]), span };
        let cure = if body.text() == ";" { body.to("") } else { braced };
        is_further_in.then(|| Sighting::new(Pitfall::MisleadingBody, owner, [vec![cure]]))
    };
    code.root().nodes().filter(|node| node.is(Role::If) || node.is(Role::Loop)).find_map(of)
}

/// An `else` that stands under the outer of two `if`s still belongs to the inner one.
pub(super) fn dangling_else(code: &Code) -> Option<Sighting> {
    let of = |outer: Node| {
        let inner = outer.body().filter(|at| at.is(Role::If) && at.indent() != outer.indent())?;
        let span = inner.span().start..inner.body()?.span().end;
        let word = inner.nodes().find(|at| at.span().start >= span.end && at.text() == "else")?;
        let braced = Edit { text: format!("{{ {} }}", &code.text[span.clone()]), span };
        // The `else` changes its owner, so the change is one of the whole statement.
        let cure = outer.to(code.part_with(outer.span(), &[braced]));
        let is_under = word.starts_line() && word.indent() == outer.indent() && !outer.is_loop();
        is_under.then(|| Sighting::new(Pitfall::MisleadingBody, outer, [vec![cure]]))
    };
    code.all(Role::If).find_map(of)
}

/// A test where a value was to be set, a function that is only named, or a new text that is dropped.
pub(super) fn no_effect(code: &Code) -> Option<Sighting> {
    let cure = |value: Node| match value.role() {
        Role::Binary if value.has_operator(&["=="]) => Some(value.operator()?.to("=")),
        Role::Binary if value.has_operator(&["+", "-", "%"]) => {
            value.operator().map(|sign| sign.to(format!("{}=", sign.text())))
        }
        Role::Name | Role::Member
            if code.macro_named(value.text()).is_none()
                && value.parent()?.text().ends_with(code.language.phrases.end) =>
        {
            Some(value.to(format!("{}()", value.text())))
        }
        Role::Call if ["replace", "translate", "strip", "trim"].contains(&value.callee()) => {
            Some(value.to(format!("{} = {}", value.object()?.text(), value.text())))
        }
        _ => None,
    };
    let values = code.all(Role::Statement).filter_map(|line| line.children().next());
    let first = values.clone().find(|&value| cure(value).is_some())?;
    Some(Sighting::new(
        Pitfall::NoEffect(first.text().into()),
        first,
        [values.filter_map(cure).collect()],
    ))
}

/// A second variable of one name, where the first is read, and either that is never set or the second
/// is never used.
pub(super) fn shadow(scopes: &Scopes) -> Option<Sighting> {
    let of = |inner: &Variable| {
        let block = inner
            .owner
            .parent()
            .filter(|at| at.is(Role::Block) && inner.owner.is(Role::Declaration))?;
        let outer = scopes.named(inner.text(), block)?;
        let is_set = |(target, _): &(Node, Node)| {
            *target != outer.name
                && scopes.variable(*target).is_some_and(|own| own.name == outer.name)
        };
        let is_read = scopes.uses(block.code.root()).any(|(_, own)| own.name == outer.name);
        let is_idle =
            scopes.uses(block).all(|(at, own)| own.name != inner.name || inner.owner.holds(at));
        (is_read && (is_idle || !scopes.definitions.iter().any(is_set) && !outer.is_parameter()))
            .then_some(())?;
        let declarators =
            inner.owner.children().filter(|part| ["declarator", "pattern"].contains(&part.place()));
        let (own, others): (Vec<_>, Vec<_>) = declarators.partition(|part| part.holds(inner.name));
        let set = &block.code.text[own.first()?.span().start..inner.owner.span().end];
        let cure = match Vec::from_iter(others.iter().map(|other| other.text()))[..] {
            [] if set.contains('=') => inner.owner.to(set),
            [] => inner.owner.removed(),
            ref others => inner.owner.to(format!("{} {};", inner.kind, others.join(", "))),
        };
        Some(Sighting::new(Pitfall::Shadows(inner.text().into()), inner.name, [vec![cure]]))
    };
    scopes.variables.iter().find_map(of)
}

/// Rust and Java read no number from a text with white space around it.
pub(super) fn untrimmed(code: &Code) -> Option<Sighting> {
    let trimmed = |call: Node| {
        let text = call.arguments().first().copied().or(call.object())?;
        Some(text.to(format!("{}.trim()", text.text())))
    };
    let has = |name: &str| code.text.contains(name);
    let is_likely = ["read_line", "readLine", "nextLine"].into_iter().any(has) && !has("trim");
    let calls = code.calls(&["parse", "parseInt"]).filter(|_| is_likely);
    Some(Sighting::new(
        Pitfall::Untrimmed,
        calls.clone().next()?,
        [calls.filter_map(trimmed).collect()],
    ))
}
