//! Pitfalls in Python.

use crate::diagnose::finding::Pitfall;
use crate::source::languages::common;
use crate::source::sighting::Sighting;
use crate::source::{Code, Edit, Node, Role, Scopes, pattern};

/// Names that Python 3 lacks, and what to write for them.
pub(super) const RENAMED: [(&str, &str); 2] = [("raw_input", "input"), ("xrange", "range")];

pub(crate) fn pitfalls(code: &Code) -> Vec<Sighting> {
    let defaults = code.root().nodes().filter_map(shared_default);
    let classes = code.all(Role::Class).filter_map(object_as_key);
    let slips = [
        common::no_effect(code),
        no_global(code),
        zero_is_false(code),
        plain_braces(code),
        spaced_sign(code),
    ];
    [print_statement(code), old_name(code), shared_rows(code)]
        .into_iter()
        .chain(slips)
        .flatten()
        .chain(defaults)
        .chain(classes)
        .collect()
}

fn print_statement(code: &Code) -> Option<Sighting> {
    // The grammar also takes `print（x）` for one, with its full-width bracket.
    let is_old = |print: &Node| {
        let rest = print.text().trim_start_matches("print").trim_start();
        rest.starts_with(|c: char| c != '(' && (c.is_ascii() || c.is_alphanumeric()))
    };
    let print = code.root().nodes().filter(|node| node.kind() == "print_statement").find(is_old)?;
    let pitfall = Pitfall::Python2("print x".into(), "print(x)");
    Some(Sighting { is_sure: true, ..Sighting::new(pitfall, print, []) })
}

fn old_name(code: &Code) -> Option<Sighting> {
    let renamed = |name: Node| RENAMED.into_iter().find(|(old, _)| *old == name.text());
    let uses = code.all(Role::Name).filter(|&name| renamed(name).is_some());
    let first = uses.clone().next()?;
    let cure = uses.clone().filter_map(|name| Some(name.to(renamed(name)?.1))).collect();
    // A source that does more than call it, as in `raw_input = input`, may be written for both.
    let is_sure = uses.clone().all(|name| name.place() == "function");
    let pitfall = Pitfall::Python2(first.text().into(), renamed(first)?.1);
    Some(Sighting { is_sure, ..Sighting::new(pitfall, first, [cure]) })
}

/// `[row] * n`, at any depth.
fn shared_rows(code: &Code) -> Option<Sighting> {
    let row = |product: Node<'_>| {
        let list = product
            .field("left")
            .filter(|list| list.kind() == "list" && product.has_operator(&["*"]))?;
        let row = list.children().next()?;
        let is_mutable = row.nodes().any(|at| {
            ["list", "list_comprehension", "dictionary", "set"].contains(&at.kind())
                || (at.is(Role::Call) && ["set", "list", "dict"].contains(&at.callee()))
        });
        let count = product.field("right")?;
        let count =
            count.children().next().filter(|_| count.is(Role::Parentheses)).unwrap_or(count);
        let text = format!(" for _ in range({})]", count.text());
        is_mutable.then(|| Edit { span: row.span().end..product.span().end, text })
    };
    let products = code.all(Role::Binary).filter(|&product| row(product).is_some());
    Some(Sighting::new(
        Pitfall::SharedRows,
        products.clone().next()?,
        [products.filter_map(row).collect()],
    ))
}

fn shared_default(parameter: Node) -> Option<Sighting> {
    let value =
        parameter.field("value").filter(|_| parameter.kind().ends_with("default_parameter"))?;
    let is_mutable = ["list", "dictionary", "set", "call"].contains(&value.kind());
    let (name, first) =
        (parameter.name(), parameter.within(Role::Function)?.field("body")?.children().next()?);
    let anew = parameter
        .code
        .emitter()
        .when(&format!("{name} is None"), &format!("{name} = {}", value.text()));
    // It goes after the function's own text.
    let anew = if first.text().starts_with(['"', '\'']) {
        first.followed_by(&anew)
    } else {
        first.preceded_by(&anew)
    };
    is_mutable.then(|| {
        Sighting::new(Pitfall::SharedDefault(name.into()), value, [vec![value.to("None"), anew]])
    })
}

fn object_as_key(class: Node) -> Option<Sighting> {
    let methods = [
        ("__eq__", "def __eq__(self, other): return vars(self) == vars(other)"),
        ("__hash__", "def __hash__(self): return hash(tuple(vars(self).values()))"),
    ];
    let (lacks, added): (Vec<_>, Vec<_>) =
        methods.into_iter().filter(|(method, _)| !class.mentions(method)).unzip();
    let cure = class.field("body")?.children().last()?.followed_by(&added.join("\n"));
    let is_plain =
        class.field("superclasses").is_none() && class.parent()?.kind() != "decorated_definition";
    let pitfall = Pitfall::ObjectAsKey { class: class.name().into(), lacks };
    (is_plain && !added.is_empty()).then(|| Sighting::new(pitfall, class, [vec![cure]]))
}

/// A function sets a global name that it never reads, or changes one that it has not set.
fn no_global(code: &Code) -> Option<Sighting> {
    let scopes = Scopes::new(code);
    let of = |set: Node| {
        let (name, function) = (set.target()?, set.within(Role::Function)?);
        let own = scopes.variable(name).filter(|own| !own.is_parameter())?;
        let is_idle = own.belongs_to(function)
            && scopes.uses(function).all(|(_, other)| other.name != own.name);
        let is_unset = !own.belongs_to(function)
            && !["global", "nonlocal"].iter().any(|word| function.text().contains(word));
        let has_outer = scopes.variables.iter().any(|outer| {
            outer.text() == name.text() && outer.name.within(Role::Function).is_none()
        });
        let cure = function.body()?.opened_with(&format!("global {}", name.text()));
        (has_outer && (is_idle || is_unset))
            .then(|| Sighting::new(Pitfall::Shadows(name.text().into()), name, [vec![cure]]))
    };
    code.all(Role::Assignment).find_map(of)
}

fn zero_is_false(code: &Code) -> Option<Sighting> {
    let call = code.calls(&["get"]).find(|call| call.place() == "condition")?;
    let cure = call.to(format!("{} is not None", call.text()));
    Some(Sighting::new(Pitfall::ZeroIsFalse(call.text().into()), call, [vec![cure]]))
}

fn plain_braces(code: &Code) -> Option<Sighting> {
    let name = pattern(r#"^["'].*\{[A-Za-z_]"#);
    let is_plain = |text: &Node| {
        name.is_match(text.text()) && text.parent().is_some_and(|at| !at.is(Role::Member))
    };
    let cure =
        code.all(Role::Text).filter(is_plain).map(|text| text.to(format!("f{}", text.text())));
    Some(Sighting::new(
        Pitfall::PlainBraces,
        code.all(Role::Text).find(is_plain)?,
        [cure.collect()],
    ))
}

/// `print("Case", k, ":")`.
fn spaced_sign(code: &Code) -> Option<Sighting> {
    let joined = |call: Node| {
        let &[.., number, sign] = &call.arguments()[..] else { return None };
        let (span, text) = (
            number.span().start..sign.span().end,
            format!("str({}) + {}", number.text(), sign.text()),
        );
        (sign.is(Role::Text) && sign.text().trim_start_matches(['"', '\'']).starts_with(['.', ':']))
            .then_some(Edit { span, text })
    };
    let first = code.calls(&["print"]).find(|&call| joined(call).is_some())?;
    Some(Sighting::new(
        Pitfall::PrintsASpace,
        first,
        [code.calls(&["print"]).filter_map(joined).collect()],
    ))
}
