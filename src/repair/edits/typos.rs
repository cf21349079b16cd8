//! Changes to code that builds, but does not say what it seems to.

use super::Found;
use crate::repair::outline::Outline;
use crate::repair::phrases::{receiver, renamed};
use crate::repair::scope::Variable;
use crate::source::{Edit, Family, Node, Role, pattern, words};

/// `if (a);` guards nothing, and `if (a) b; c;` only the first of the two.
pub fn bodies(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!(
        "An `if` or a loop covers other statements than it seems to.",
        "`if` 或循环实际包含的语句，和看起来的不一样。"
    ));
    for owner in outline.code.root().nodes().filter(|node| node.is(Role::If) || node.is(Role::Loop))
    {
        let Some(body) = owner.body().filter(|body| !body.is(Role::Block)) else { continue };
        let next = owner.parent()?.children().skip_while(|line| *line != owner).nth(1);
        if body.text() == ";" {
            found.push(vec![body.to("")]);
        } else if let Some(next) = next.filter(|next| {
            next.indent() == body.indent() && (body.starts_line() || next.line() == body.line())
        }) {
            let span = body.span().start..next.span().end;
            found.push(vec![Edit {
                text: format!("{{ {} }}", &outline.code.text[span.clone()]),
                span,
            }]);
        }
    }
    Some(())
}

/// `*p++` raises the pointer, and a macro pastes its argument in as it is written.
pub fn brackets(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!("Brackets are missing.", "少了括号。"));
    let text = &outline.code.text;
    let (raised, macros) = (
        pattern(r"(\*\w+)(?:\+\+|--)\s*[;,]"),
        pattern(r"(?m)^#\s*define\s+\w+\(([^)]+)\)[ \t]*([^\r\n]+)"),
    );
    let values = raised.captures_iter(text).filter_map(|raised| raised.get(1));
    found
        .each_and_all(values.map(|value| {
            vec![Edit { span: value.range(), text: format!("({})", value.as_str()) }]
        }));
    for parts in macros.captures_iter(text).filter(|parts| !parts[2].contains(';')) {
        let wrapped = Vec::from_iter(words(&parts[1]).map(|name| (name, format!("({name})"))));
        let pairs = Vec::from_iter(wrapped.iter().map(|(name, new)| (*name, new.as_str())));
        found.push(vec![Edit {
            span: parts.get(2)?.range(),
            text: format!("({})", renamed(&parts[2], &pairs)),
        }]);
    }
    Some(())
}

/// A second variable of one name, where the first was meant.
pub fn shadows(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!(
        "This makes a new variable, which hides the one of the same name.",
        "这里定义了一个新变量，遮住了外面的同名变量。"
    ));
    let hides = |inner: &&Variable| {
        let is_hidden = |outer: &Variable| {
            outer.name != inner.name && outer.text() == inner.text() && outer.reaches(inner.name)
        };
        inner.owner.is(Role::Declaration) && outline.variables.iter().any(is_hidden)
    };
    for function in outline.code.all(Role::Function).filter(|_| outline.say.is_python()) {
        let is_global = |name: &&str| {
            let mut all = outline.variables.iter();
            all.any(|outer| outer.text() == *name && outer.name.within(Role::Function).is_none())
        };
        let changed = function.all(Role::Assignment).filter_map(|set| set.field("left"));
        let body = function.body()?;
        let names = changed.map(Node::text).filter(is_global);
        found.extend(names.map(|name| vec![body.opened_with(&format!("global {name}"))]));
    }
    for inner in outline.variables.iter().filter(hides) {
        let own = inner.owner.children().find(|part| part.holds(inner.name))?;
        let others = Vec::from_iter(
            inner
                .owner
                .children()
                .filter(|part| part.place() == "declarator" && *part != own)
                .map(Node::text),
        );
        let set = &outline.code.text[own.span().start..inner.owner.span().end];
        found.push(vec![match others[..] {
            [] if set.contains('=') => inner.owner.to(set),
            [] => inner.owner.removed(),
            _ => inner.owner.to(format!("{} {};", inner.kind, others.join(", "))),
        }]);
    }
    Some(())
}

/// Java's `==` on objects, and Python's `get` where a stored 0 should count as there.
pub fn comparisons(outline: &Outline, found: &mut Found) -> Option<()> {
    let is_java = outline.say.family() == Family::Java;
    for test in outline.code.all(Role::Binary).filter(|test| is_java && test.has_operator(&["=="]))
    {
        let [one, other] = [test.children().next()?, test.children().last()?];
        let [left, right] = [one.text(), other.text()];
        let kind = outline.variable(one).map_or("", |variable| variable.kind);
        let class = outline.code.all(Role::Class).find(|class| class.name() == kind);
        let is_boxed = |side: Node| side.callee() == "get" && side.is(Role::Call);
        let same = if let Some(class) = class {
            let same = |field| format!("{left}.{field} == {right}.{field}");
            outline.say.all(outline.fields(class).into_iter().map(same))
        } else if kind.ends_with("[]") {
            format!("java.util.Arrays.equals({left}, {right})")
        } else if is_boxed(one) || is_boxed(other) || kind.starts_with(char::is_uppercase) {
            format!("{left}.equals({right})")
        } else {
            continue;
        };
        found.push(vec![test.to(same)]);
    }
    for call in outline
        .code
        .calls(&["get"])
        .filter(|call| outline.say.is_python() && call.place() == "condition")
    {
        found.push(vec![call.to(format!("{} is not None", call.text()))]);
    }
    Some(())
}

/// `0 <= x < n` compares a truth value with N, except in Python.
pub fn chains(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!(
        "Comparisons do not chain: the second one gets the 0 or 1 of the first.",
        "比较不能连写：第二次比较拿到的是第一次比较的结果 0 或 1。"
    ));
    let is_order =
        |node: &Node| node.is(Role::Binary) && node.has_operator(&["<", "<=", ">", ">="]);
    let apart = |chain: Node| {
        let middle = chain.children().next().filter(is_order)?.children().last()?;
        Some(vec![middle.to(format!("{0} && {0}", middle.text()))])
    };
    found.each_and_all(outline.code.root().nodes().filter(is_order).filter_map(apart));
    Some(())
}

/// A test where a value was to be set, a function that is only named, or a new text that is dropped.
pub fn idle_statements(outline: &Outline, found: &mut Found) -> Option<()> {
    found.reason = Some(text!("This statement has no effect.", "这条语句没有任何效果。"));
    let effective = |value: Node| match value.role() {
        Role::Binary if value.has_operator(&["=="]) => Some(value.operator()?.to("=")),
        Role::Binary if value.has_operator(&["+", "-", "%"]) => {
            value.operator().map(|sign| sign.to(format!("{}=", sign.text())))
        }
        Role::Name | Role::Member => Some(value.to(format!("{}()", value.text()))),
        Role::Call if ["replace", "translate", "strip", "trim"].contains(&value.callee()) => {
            Some(value.to(format!("{} = {}", receiver(value)?, value.text())))
        }
        _ => None,
    };
    let values = outline.code.all(Role::Statement).filter_map(|line| line.children().next());
    found.each_and_all(values.filter_map(effective).map(|edit| vec![edit]));
    Some(())
}
