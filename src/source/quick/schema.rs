//! Puts many changes into one source, each behind a switch, so that one build serves them all.
//!
//! The *host* of an edit is the smallest statement or value around it that can have an alternative.
//! With `t < 100` as host 7, and two edits in it, the source gets
//!
//! ```text
//! (z_(7) == 1 ? t <= 100 : z_(7) == 2 ? t < 101 : t < 100)
//! ```
//!
//! A *setting* has a letter for each host, which says the alternative that it takes.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::source::language::Initial;
use crate::source::{Code, Edit, Node, Role, pattern};

/// A setting is printable ASCII.
const MOST_ALTERNATIVES: usize = (b'~' - b'0') as usize;

/// Where an alternative stands.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Before,
    Instead,
    After,
}

/// A change as the new text at each of its hosts.
pub(crate) type Hosted<'a> = Vec<(Node<'a>, Side, String)>;

/// `None` if the change needs a build of its own, as one of a type or a constant does.
pub(super) fn hosted<'a>(code: &'a Code, edits: &[Edit]) -> Option<Hosted<'a>> {
    static DECLARES: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?m)^\s*(?:let |[\w:]+(?:<.*>|\[\])*[ *&]+\w+\s*[=\[,({])"));
    // The schema has every header that an edit may add.
    let edits =
        Vec::from_iter(edits.iter().filter(|edit| !edit.text.starts_with("#include")).cloned());
    let around = |span: Range<usize>| {
        let holds =
            move |node: &Node| node.span().start <= span.start && span.end <= node.span().end;
        let inner = move |node: &Node<'a>| node.pieces().filter(holds).last();
        Vec::from_iter(std::iter::successors(Some(code.root()), inner))
    };
    // What a statement declares may be used by other edits, or by later lines.
    let declares = |edit: &Edit| {
        DECLARES.is_match(if edit.text.is_empty() {
            &code.text[edit.span.clone()]
        } else {
            &edit.text
        })
    };
    let is_structural = |edit: &Edit| edit.span.is_empty() || edit.text.is_empty();
    if !edits.iter().any(|edit| is_structural(edit) && declares(edit))
        && let Some(parts) = edits
            .iter()
            .map(|edit| whole_statements(code, edit, &around))
            .collect::<Option<Vec<_>>>()
    {
        // A host takes one alternative at a time, so statements in one place go together.
        let joined = parts.concat().into_iter().coalesce(|one, other| {
            match (one.0, one.1) == (other.0, other.1) {
                true => Ok((one.0, one.1, format!("{} {}", one.2, other.2))),
                false => Err((one, other)),
            }
        });
        return Some(joined.collect());
    }
    // An `else` belongs to the statement before it too, and a lone `;` leaves its place to the next.
    let reach = |edit: &Edit| {
        let is_body = &code.text[edit.span.clone()] == ";";
        edit.span.start.saturating_sub(usize::from(edit.span.is_empty()))
            ..edit.span.end + usize::from(is_body || edit.span.is_empty())
    };
    let host = |span| around(span).into_iter().rfind(|&node| is_host(node));
    let mut hosts: Vec<Node> = edits.iter().map(|edit| host(reach(edit))).collect::<Option<_>>()?;
    if edits.iter().any(|edit| is_structural(edit) && declares(edit)) {
        let (start, end) = (
            edits.iter().map(|edit| reach(edit).start).min()?,
            edits.iter().map(|edit| reach(edit).end).max()?,
        );
        hosts = vec![host(start..end)?];
    }
    hosts.sort_by_key(|host| (host.span().start, std::cmp::Reverse(host.span().end)));
    hosts.dedup_by(|inner, outer| outer.holds(*inner));
    let rewritten = |host: Node<'a>| {
        let own = edits.iter().filter(|edit| {
            host.span().start <= edit.span.start && edit.span.end <= host.span().end
        });
        (host, Side::Instead, code.part_with(host.span(), &Vec::from_iter(own.cloned())))
    };
    Some(hosts.into_iter().map(rewritten).collect())
}

/// For an edit that only puts statements in or takes them out: then nothing has to be copied.
fn whole_statements<'a>(
    code: &'a Code,
    edit: &Edit,
    around: &dyn Fn(Range<usize>) -> Vec<Node<'a>>,
) -> Option<Hosted<'a>> {
    let Range { start, end } = edit.span;
    let is_block = |at: &Node| at.is(Role::Block) && at.span().start < start && end < at.span().end;
    let all = around(start..end).into_iter().rfind(is_block)?.statements();
    let is_cut = |at: &Node| {
        [start, end].iter().any(|place| at.span().start < *place && *place < at.span().end)
    };
    let (text, has_value) = (edit.text.trim(), code.language.quick.has_if_values);
    (!all.iter().any(is_cut) && !has_value && all.iter().all(|at| !at.kind().contains("case")))
        .then_some(())?;
    if text.is_empty() {
        let gone = all.into_iter().filter(|at| edit.span.contains(&at.span().start));
        return gone
            .map(|at| is_statement(at).then(|| (at, Side::Instead, String::new())))
            .collect();
    }
    (start == end && text.ends_with([';', '}']) && !text.starts_with("else")).then_some(())?;
    let next = all.iter().find(|at| end <= at.span().start).map(|&at| (at, Side::Before));
    let (host, side) = next.or(all.last().map(|&at| (at, Side::After)))?;
    Some(vec![(host, side, text.into())])
}

fn is_statement(node: Node) -> bool {
    let is_free = node.stands_free();
    let is_switch_body = node
        .parent()
        .is_some_and(|parent| parent.kind().starts_with("switch_") && node.place() == "body");
    match node.role() {
        Role::Block => !is_switch_body,
        Role::Statement | Role::If | Role::Loop => {
            is_free || ["body", "consequence"].contains(&node.place())
        }
        Role::Jump => is_free && node.kind().ends_with("statement"),
        _ => false,
    }
}

fn is_condition(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    let (test, is_wrapped) = (
        if parent.is(Role::Parentheses) { parent } else { node },
        node.is(Role::Parentheses) && !node.code.language.quick.has_if_values,
    );
    let is_real = |owner: Node| {
        ["if", "while", "for", "do"].iter().any(|word| owner.text().starts_with(word))
            && (owner.is(Role::If) || owner.is(Role::Loop))
    };
    test.place() == "condition"
        && !is_wrapped
        && test.parent().is_some_and(is_real)
        && !node.kind().starts_with("let")
        && node.text() != "true"
}

fn is_initial_value(node: Node) -> bool {
    let whole = node.ancestors().take_while(|at| at.is(Role::List)).last().unwrap_or(node);
    let Some(declaration) =
        whole.within(Role::Declaration).filter(|_| whole.place() == "value" && node.is_named())
    else {
        return false;
    };
    let is_owned = whole.ancestors().take(2).any(|at| at == declaration);
    let is_constant = (node.code.language.quick.is_constant)(Initial {
        declaration: declaration.text(),
        is_local: declaration.within(Role::Function).is_some(),
        is_whole: whole == node,
        role: node.role(),
    });
    is_owned && !is_constant && !node.is(Role::List) && !node.is(Role::Comment)
}

fn is_host(node: Node) -> bool {
    is_statement(node) || is_condition(node) || is_initial_value(node)
}

pub(super) struct Schema {
    pub text: String,
    /// For each change.
    pub settings: Vec<String>,
    /// The lines of each alternative and of each whole host, with the changes that use it.
    owners: Vec<(Range<usize>, Vec<usize>)>,
}

struct Host<'a> {
    node: Node<'a>,
    side: Side,
    alternatives: Vec<(&'a str, Vec<usize>)>,
}

impl Schema {
    pub fn new<'a>(code: &'a Code, changes: &[Option<&'a Hosted<'a>>]) -> Self {
        let (mut hosts, mut settings) = (Vec::<Host>::new(), Vec::new());
        for (change, parts) in changes.iter().enumerate() {
            let mut setting = Vec::new();
            for (node, side, text) in parts.iter().copied().flatten() {
                let has_room = |host: &Host| {
                    (host.node, host.side) == (*node, *side)
                        && host.alternatives.len() < MOST_ALTERNATIVES
                };
                let at = hosts.iter().position(has_room).unwrap_or_else(|| {
                    hosts.push(Host { node: *node, side: *side, alternatives: Vec::new() });
                    hosts.len() - 1
                });
                let all = &mut hosts[at].alternatives;
                let number = all.iter().position(|(known, _)| known == text).unwrap_or_else(|| {
                    all.push((text, Vec::new()));
                    all.len() - 1
                });
                all[number].1.push(change);
                setting.resize(setting.len().max(at + 1), '0');
                setting[at] = char::from(b'1' + number as u8);
            }
            settings.push(setting);
        }
        let padded =
            |setting: Vec<char>| format!("{:0<1$}", String::from_iter(setting), hosts.len());
        let mut writer = Writer { hosts: &hosts, text: String::new(), line: 1, owners: Vec::new() };
        writer.push(&code.text[..code.root().span().start]);
        writer.node(code.root(), 0);
        Self {
            text: writer.text,
            settings: settings.into_iter().map(padded).collect(),
            owners: writer.owners,
        }
    }

    /// The changes that an error on this line can be put down to.
    pub fn blamed_for(&self, line: usize) -> &[usize] {
        let around = self.owners.iter().filter(|(lines, _)| lines.contains(&line));
        around.min_by_key(|(lines, _)| lines.len()).map_or(&[], |(_, changes)| changes)
    }
}

fn switch(node: Node, host: usize) -> String {
    node.code.emitter().fill(node.code.language.quick.switch, &[&host.to_string()])
}

struct Writer<'a> {
    hosts: &'a [Host<'a>],
    text: String,
    line: usize,
    owners: Vec<(Range<usize>, Vec<usize>)>,
}

impl Writer<'_> {
    fn push(&mut self, text: &str) {
        self.line += text.matches('\n').count();
        self.text += text;
    }

    /// Writes `node` under each of its hosts from the place `first` on.
    fn node(&mut self, node: Node, first: usize) {
        let Some((at, host)) = self
            .hosts
            .iter()
            .enumerate()
            .skip(first)
            .find(|(_, host)| (host.node, host.side) == (node, Side::Instead))
        else {
            return self.plain(node);
        };
        let (quick, switch) = (&node.code.language.quick, switch(node, at));
        let (is_block, cast) =
            (is_statement(node) || quick.has_if_values, if is_condition(node) { "!!" } else { "" });
        // A statement of Rust's needs no brackets, and a value there cannot do without.
        let is_value = !is_statement(node);
        self.push(if is_value { "(" } else { "{" });
        let start = self.line;
        for (number, (text, changes)) in (1..).zip(&host.alternatives) {
            self.push(&if is_block {
                format!("\nif ({switch} == {number}) {{")
            } else {
                format!("\n{switch} == {number} ? {cast}(")
            });
            let start = self.line;
            self.push(text);
            self.push(if is_block { "\n} else" } else { "\n) :" });
            self.owners.push((start..self.line + 1, changes.clone()));
        }
        self.push(&if is_block { "\n{".into() } else { format!("\n{cast}(") });
        self.node(node, at + 1);
        self.push(if is_block { "\n}" } else { "\n)" });
        self.push(if is_value { ")" } else { "}" });
        if is_value {
            // The alternatives of a value may differ in type, which shows only at its end.
            self.owners.push((
                start + 1..self.line + 1,
                host.alternatives.iter().flat_map(|(_, changes)| changes.clone()).collect(),
            ));
        }
    }

    fn beside(&mut self, node: Node, side: Side) {
        for (at, host) in
            self.hosts.iter().enumerate().filter(|(_, host)| (host.node, host.side) == (node, side))
        {
            for (number, (text, changes)) in (1..).zip(&host.alternatives) {
                let start = self.line + 1;
                self.push(&format!("\nif ({} == {number}) {{ {text}\n}}\n", switch(node, at)));
                self.owners.push((start..self.line, changes.clone()));
            }
        }
    }

    fn plain(&mut self, node: Node) {
        let (text, mut done) = (&node.code.text, node.span().start);
        for piece in node.pieces() {
            self.push(&text[done..piece.span().start.max(done)]);
            self.beside(piece, Side::Before);
            self.node(piece, 0);
            self.beside(piece, Side::After);
            done = piece.span().end.max(done);
        }
        self.push(&text[done..node.span().end.max(done)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language;

    #[test]
    fn a_statement_after_an_if_is_not_hosted_in_its_body() {
        for text in ["void f(int a) { if (a) { return; } }", "void f(int a) { if (a) return; }"] {
            let code = Code::new(Language::of("a.c".as_ref()).unwrap(), text.into());
            let test = code.all(Role::If).next().unwrap();
            assert!(
                hosted(&code, &[test.followed_by("a++;")]).unwrap()
                    == [(test, Side::After, "a++;".into())]
            );
        }
    }

    #[test]
    fn two_statements_in_one_place_are_one_alternative() {
        let code = Code::new(Language::of("a.c".as_ref()).unwrap(), "void f() { g(); }".into());
        let call = code.all(Role::Statement).next().unwrap();
        let parts = hosted(&code, &["a();", "b();"].map(|new| call.followed_by(new))).unwrap();
        assert!(parts == [(call, Side::After, "a(); b();".into())]);
    }

    #[test]
    fn a_stray_semicolon_is_hosted_with_the_statement_after_it() {
        let text = "void f(int a) { if (a); a--; }";
        let code = Code::new(Language::of("a.c".as_ref()).unwrap(), text.into());
        let stray = code.all(Role::If).next().unwrap().body().unwrap();
        assert_eq!(hosted(&code, &[stray.to("")]).unwrap()[0].2, "{ if (a) a--; }");
    }

    #[test]
    fn a_new_else_is_hosted_with_its_if() {
        let text = "void f(int a) { if (a) a--; if (!a) a++; }";
        let code = Code::new(Language::of("a.c".as_ref()).unwrap(), text.into());
        let at = text.rfind("if").unwrap();
        let parts = hosted(&code, &[Edit { span: at..at, text: "else ".into() }]).unwrap();
        assert_eq!(parts[0].2, "{ if (a) a--; else if (!a) a++; }");
    }
}
