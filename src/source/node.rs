//! The syntax tree of a source, in terms that all our languages share.

use std::ops::Range;

use super::Role;
use super::code::{Code, Edit};
use super::tree::Slot;

impl Code {
    /// Whether the tree is good enough to edit by. A macro often leaves a small error in it.
    pub fn is_parsed(&self) -> bool {
        let unread =
            self.root().nodes().filter(|node| node.kind() == "ERROR").map(|node| node.span().len());
        self.all(Role::Call).next().is_some() && unread.max().unwrap_or(0) < self.text.len() / 4
    }

    pub fn has_errors(&self) -> bool {
        self.tree.has_errors
    }

    /// How deep its expressions and statements are nested.
    pub fn depth(&self) -> usize {
        self.tree.depth
    }

    pub fn root(&self) -> Node<'_> {
        Node { code: self, at: 0 }
    }

    /// In the order of the text. What an `#ifdef` leaves out on a judge is not among them.
    pub fn all(&self, role: Role) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().all(role)
    }

    /// Calls of a function or a method with one of the `names`.
    pub fn calls<'a>(&'a self, names: &'a [&str]) -> impl Iterator<Item = Node<'a>> + Clone {
        self.all(Role::Call).filter(|call| names.contains(&call.callee()))
    }

    /// The text without comments and white space.
    pub fn bare(&self) -> String {
        let comments = Vec::from_iter(self.all(Role::Comment).map(|comment| comment.to("")));
        self.text_with(&comments).split_whitespace().collect()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    pub code: &'a Code,
    at: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl Eq for Node<'_> {}

impl std::hash::Hash for Node<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.at.hash(state);
    }
}

impl<'a> Node<'a> {
    fn slot(self) -> &'a Slot {
        &self.code.tree.slots[self.at]
    }

    pub fn role(self) -> Role {
        self.slot().role
    }

    pub fn is(self, role: Role) -> bool {
        self.role() == role
    }

    /// The grammar's own name for it.
    pub fn kind(self) -> &'a str {
        self.code.tree.grammar.node_kind_for_id(self.slot().kind).unwrap_or_default()
    }

    /// The grammar's name for its place in its parent, such as `condition`.
    pub fn place(self) -> &'a str {
        self.code.tree.grammar.field_name_for_id(self.slot().field).unwrap_or_default()
    }

    pub fn span(self) -> Range<usize> {
        self.slot().span.clone()
    }

    pub fn text(self) -> &'a str {
        &self.code.text[self.span()]
    }

    pub fn line(self) -> usize {
        self.code.line_at(self.span().start)
    }

    pub fn parent(self) -> Option<Self> {
        (self.at > 0).then(|| Self { at: self.slot().parent, ..self })
    }

    /// The nearest comes first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// The nearest ancestor with this role.
    pub fn within(self, role: Role) -> Option<Self> {
        self.ancestors().find(|node| node.is(role))
    }

    /// Itself, and all below it.
    pub fn nodes(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.at..self.slot().end).map(move |at| Self { at, ..self })
    }

    pub fn all(self, role: Role) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.nodes().filter(move |node| node.is(role))
    }

    /// Its children, with keywords and signs.
    pub fn pieces(self) -> impl Iterator<Item = Self> + Clone {
        let child = move |at: usize| (at < self.slot().end).then_some(Self { at, ..self });
        std::iter::successors(child(self.at + 1), move |last| child(last.slot().end))
    }

    /// Its children, without keywords, signs and comments.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.pieces().filter(|node| node.slot().is_named && !node.is(Role::Comment))
    }

    /// The first child in this place.
    pub fn field(self, place: &str) -> Option<Self> {
        self.pieces().find(|node| node.place() == place)
    }

    /// The sign of an operation or an assignment.
    pub fn operator(self) -> Option<Self> {
        self.pieces().find(|node| !node.slot().is_named)
    }

    pub fn has_operator(self, signs: &[&str]) -> bool {
        self.operator().is_some_and(|sign| signs.contains(&sign.text()))
    }

    /// The last name before the arguments of a call, or the type that it makes.
    pub fn callee(self) -> &'a str {
        let end = self
            .children()
            .find(|node| node.is(Role::Arguments) || node.place() == "arguments")
            .map_or(self.span().end, |list| list.span().start);
        let head = &self.code.text[self.span().start..end];
        words(if head.ends_with('>') { head.split('<').next().unwrap_or(head) } else { head })
            .next_back()
            .unwrap_or_default()
    }

    /// The name that a function, a class or a declarator gives, or that an assignment sets.
    pub fn name(self) -> &'a str {
        let inner = |node: &Self| {
            ["name", "declarator", "left", "pattern"].iter().find_map(|place| node.field(place))
        };
        let innermost = std::iter::successors(inner(&self), inner).last().unwrap_or(self);
        words(innermost.text()).next_back().unwrap_or_default()
    }

    pub fn arguments(self) -> Vec<Self> {
        self.children().filter(|node| node.is(Role::Arguments)).flat_map(Self::children).collect()
    }

    pub fn mentions(self, name: &str) -> bool {
        self.all(Role::Name).any(|node| node.text() == name)
    }

    /// The white space that its line starts with.
    pub fn indent(self) -> &'a str {
        let before = &self.code.text[..self.span().start];
        let line = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start().len()]
    }

    /// Whether only white space comes before it on its line.
    pub fn starts_line(self) -> bool {
        let before = self.code.text[..self.span().start].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }

    pub fn holds(self, other: Self) -> bool {
        (self.at..self.slot().end).contains(&other.at)
    }

    /// Whether it is neither a keyword nor a sign.
    pub fn is_named(self) -> bool {
        self.slot().is_named
    }

    /// A macro for a loop counts too, though the parser was shown an `if`.
    pub fn is_loop(self) -> bool {
        self.is(Role::Loop)
            || (self.is(Role::If)
                && !["if", "elif"].iter().any(|word| self.text().starts_with(word)))
    }

    /// Whether it is the name after a dot.
    pub fn is_member(self) -> bool {
        let is_label = |at: Self| at.is(Role::Call) || at.kind() == "keyword_argument";
        ["field", "attribute"].contains(&self.place())
            || (self.place() == "name" && self.parent().is_some_and(is_label))
    }

    /// Itself without its parentheses.
    pub fn inside(self) -> Self {
        self.children().next().filter(|_| self.is(Role::Parentheses)).map_or(self, Self::inside)
    }

    /// Of a function, a loop or an `if`.
    pub fn body(self) -> Option<Self> {
        self.field("body").or(self.field("consequence"))
    }

    /// The innermost statement that it is a part of.
    pub fn statement(self) -> Option<Self> {
        let is_whole = |node: &Self| {
            [Role::Statement, Role::Declaration, Role::Jump, Role::If, Role::Loop]
                .contains(&node.role())
        };
        self.ancestors()
            .find(|node| is_whole(node) || node.parent().is_some_and(|at| at.is(Role::Block)))
    }

    /// Those of a body, which may be one with no braces.
    pub fn statements(self) -> Vec<Self> {
        if self.is(Role::Block) { self.children().collect() } else { vec![self] }
    }

    /// An edit that puts a statement first in this body.
    pub fn opened_with(self, statement: &str) -> Edit {
        match self.children().next().filter(|_| self.is(Role::Block)) {
            Some(first) => first.preceded_by(statement),
            None => self.to(format!("{{ {statement} {} }}", self.text())),
        }
    }

    /// The same for the last.
    pub fn closed_with(self, statement: &str) -> Edit {
        match self.children().last().filter(|_| self.is(Role::Block)) {
            Some(last) => last.followed_by(statement),
            None => self.to(format!("{{ {} {statement} }}", self.text())),
        }
    }

    /// An edit that replaces it.
    pub fn to(self, text: impl Into<String>) -> Edit {
        Edit { span: self.span(), text: text.into() }
    }

    /// An edit that puts a statement before this one, on a line of its own if this has one.
    pub fn preceded_by(self, statement: &str) -> Edit {
        let (start, gap) = (self.span().start, self.gap());
        Edit { span: start..start, text: statement.replace('\n', &gap) + &gap }
    }

    /// The same on lines of their own, as far in as this statement stands.
    pub fn under(self, lines: &str) -> Edit {
        let before = self.code.text[..self.span().start].rsplit('\n').next().unwrap_or_default();
        let indent = before.replace(|c| c != '\t', " ");
        let lines = textwrap::indent(&format!("{lines}\n"), &indent) + &indent;
        Edit::insertion(self.span().start, lines.trim_start())
    }

    /// The first of the comments right above it, or itself.
    pub fn with_its_comment(self) -> Self {
        let earlier = Vec::from_iter(
            self.parent().into_iter().flat_map(Self::pieces).take_while(|at| *at != self),
        );
        let comments =
            earlier.into_iter().rev().take_while(|at| at.is(Role::Comment) && at.starts_line());
        comments.fold(self, |first, above| {
            if self.code.line_at(above.span().end) + 1 >= first.line() { above } else { first }
        })
    }

    /// As [`Self::preceded_by`], but after this one, and after any comment that ends its line.
    pub fn followed_by(self, statement: &str) -> Edit {
        let (end, gap) = (self.end_with_comment(), self.gap());
        Edit { span: end..end, text: gap.clone() + &statement.replace('\n', &gap) }
    }

    /// Insertions that put a statement before this one, clear of the spaces that go if this one does.
    pub fn logged(self, statement: &str) -> Vec<Edit> {
        let Range { start, end } = self.span();
        if !self.code.language.has_declarations {
            let line = Edit::insertion(
                start - self.indent().len(),
                format!("{}{statement}\n", self.indent()),
            );
            return vec![if self.starts_line() { line } else { self.preceded_by(statement) }];
        }
        let before = self.parent().into_iter().flat_map(Self::pieces).take_while(|at| *at != self);
        let last = before
            .filter(|at| !at.is(Role::Comment))
            .last()
            .filter(|at| !at.text().starts_with('#'));
        let at = last.map_or(start, |last| last.span().end);
        match self.stands_free() {
            true => vec![Edit::insertion(at, format!(" {statement}"))],
            false => {
                vec![Edit::insertion(at, format!(" {{ {statement}")), Edit::insertion(end, " }")]
            }
        }
    }

    /// An edit that takes a statement out, with its line if nothing else is there.
    pub fn removed(self) -> Edit {
        self.removed_to(self)
    }

    /// The same for all up to the end of `last`.
    pub fn removed_to(self, last: Self) -> Edit {
        let (text, start, end) = (&self.code.text, self.span().start, last.end_with_comment());
        let rest = text[end..].split_inclusive('\n').next().unwrap_or_default();
        let span = match self.starts_line() && rest.trim().is_empty() {
            true => start - self.indent().len()..end + rest.len(),
            false => start..end + rest.len() - rest.trim_start_matches(' ').len(),
        };
        Edit { span, text: String::new() }
    }

    fn gap(self) -> String {
        match self.starts_line() {
            true => format!("\n{}", self.indent()),
            false if self.code.language.has_declarations => " ".into(),
            false => "; ".into(),
        }
    }

    fn end_with_comment(self) -> usize {
        let (end, slots) = (self.span().end, &self.code.tree.slots);
        let next = slots
            .get(self.slot().end)
            .filter(|next| next.role == Role::Comment && self.starts_line());
        let on_line = next.filter(|next| {
            self.code.text.get(end..next.span.start).is_some_and(|gap| !gap.contains('\n'))
        });
        on_line.map_or(end, |next| {
            next.span.start + self.code.text[next.span.clone()].trim_end().len()
        })
    }
}

/// The names and numbers in a piece of code.
pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
