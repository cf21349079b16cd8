//! The variables of a source, and the values that they are given.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::{Code, Node, Role, words};

#[derive(Clone, Copy)]
pub(crate) struct Variable<'a> {
    /// Where it is declared; in Python, where it is first set.
    pub name: Node<'a>,
    /// The declaration, the parameter or the loop that it belongs to.
    pub owner: Node<'a>,
    /// The type as written, without the brackets of a C array; empty if there is none.
    pub kind: &'a str,
    pub dimensions: usize,
    scope: Node<'a>,
}

pub(crate) struct Scopes<'a> {
    /// In the order of the text, as the others are.
    pub variables: Vec<Variable<'a>>,
    /// Each target of a `=` with its value. `a, b = c, d` gives two.
    pub definitions: Vec<(Node<'a>, Node<'a>)>,
    pub code: &'a Code,
    pub(super) functions: HashMap<&'a str, Vec<Node<'a>>>,
    by_name: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Scopes<'a> {
    pub fn new(code: &'a Code) -> Self {
        let mut known = HashSet::new();
        let variables = code.all(Role::Name).filter_map(Variable::declared);
        let variables =
            Vec::from_iter(variables.filter(|new| known.insert((new.scope, new.text()))));
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (at, variable) in variables.iter().enumerate() {
            by_name.entry(variable.text()).or_default().push(at);
        }
        let named = code.all(Role::Function).filter_map(|at| Some((at.function_name()?, at)));
        Self {
            variables,
            definitions: definitions(code),
            code,
            functions: named.into_group_map(),
            by_name,
        }
    }

    /// The variable that this name would stand for in that place.
    pub fn named(&self, name: &str, place: Node) -> Option<&Variable<'a>> {
        let all = self.by_name.get(name)?.iter().rev().map(|&at| &self.variables[at]);
        // Of two with one name, the narrower hides the other.
        let visible = all.filter(|known| known.name == place || known.reaches(place));
        visible.min_by_key(|known| known.scope.span().len())
    }

    pub fn variable(&self, name: Node) -> Option<&Variable<'a>> {
        self.named(name.text(), name).filter(|_| !name.is_member())
    }

    /// The names that read or set a variable, and do not declare it.
    pub fn uses(&self, within: Node<'a>) -> impl Iterator<Item = (Node<'a>, &Variable<'a>)> {
        let all = within.all(Role::Name).filter_map(|name| Some((name, self.variable(name)?)));
        all.filter(|(name, variable)| variable.name != *name)
    }

    /// The value that a name was last given before it stands there, or else the node itself.
    pub fn value(&self, name: Node<'a>) -> Node<'a> {
        let sets_it = |(target, value): &&(Node, Node)| {
            target.text() == name.text() && value.span().end <= name.span().start
        };
        let last = name.is(Role::Name).then(|| self.definitions.iter().rfind(sets_it));
        last.flatten().map_or(name, |&(_, value)| value)
    }

    /// What a variable is given where it is declared.
    pub fn first_value(&self, variable: &Variable) -> Option<Node<'a>> {
        let own = self.definitions.iter().find(|(target, _)| target.holds(variable.name));
        own.map(|&(_, value)| value)
    }

    pub fn fields(&self, class: Node) -> Vec<&Variable<'a>> {
        self.variables.iter().filter(|field| field.scope == class).collect()
    }

    /// Without Python's `self`.
    pub fn parameters(&self, function: Node) -> Vec<&Variable<'a>> {
        let is_given = |own: &&Variable| own.scope == function && own.is_parameter();
        self.variables.iter().filter(is_given).filter(|own| own.text() != "self").collect()
    }
}

impl<'a> Variable<'a> {
    fn declared(name: Node<'a>) -> Option<Self> {
        let is_implicit = !name.code.language.has_declarations;
        let (mut top, mut dimensions) = (name, 0);
        while let Some(parent) = top.parent().filter(|parent| wraps_a_name(*parent)) {
            if ["value", "size"].contains(&top.place()) {
                return None;
            }
            // `Point a(x, y);` looks like the head of a function.
            if parent.kind() == "function_declarator" && parent.within(Role::Block).is_none() {
                return None;
            }
            dimensions +=
                usize::from(["array_declarator", "pointer_declarator"].contains(&parent.kind()));
            top = parent;
        }
        let owner = top.parent()?;
        let is_declared = match top.place() {
            "declarator" | "pattern" => owner.kind() != "match_arm",
            "left" => {
                is_implicit
                    && ["assignment", "for_statement", "for_in_clause"].contains(&owner.kind())
            }
            "name" if owner.kind() == "default_parameter" => true,
            "name" => owner.field("type").is_some() && !owner.is(Role::Function),
            _ => owner.kind().ends_with("parameters") || owner.kind() == "typed_parameter",
        };
        is_declared.then_some(())?;
        let bounds = |node: &Node| match node.role() {
            Role::Function | Role::Class => true,
            Role::Block | Role::Loop => !is_implicit,
            _ => node.kind().ends_with("comprehension") || node.kind() == "generator_expression",
        };
        let mut scope = top.ancestors().find(bounds).unwrap_or(name.code.root());
        let is_shared = |line: Node| {
            ["global_statement", "nonlocal_statement"].contains(&line.kind())
                && line.mentions(name.text())
        };
        if is_implicit && scope.body().is_some_and(|body| body.children().any(is_shared)) {
            scope = scope.within(Role::Function).unwrap_or(name.code.root());
        }
        // The parameters of a prototype reach nothing.
        let is_in_prototype = owner.kind() == "parameter_declaration" && !scope.is(Role::Function);
        let kind = owner.field("type").map_or("", Node::text);
        (!is_in_prototype).then_some(Self { name, owner, kind, dimensions, scope })
    }

    pub fn text(&self) -> &'a str {
        self.name.text()
    }

    pub fn reaches(&self, place: Node) -> bool {
        if self.is_field() {
            // A method of C++ may be written outside its class.
            let names_it = |head: Node| head.text().contains(&format!("{}::", self.scope.name()));
            let head = || place.within(Role::Function)?.field("declarator");
            return self.scope.holds(place) || head().is_some_and(names_it);
        }
        let is_seen_later = || {
            !self.name.code.language.has_declarations
                && place.within(Role::Function).unwrap_or(place.code.root()) != self.scope
        };
        self.scope.holds(place) && (self.name.span().end <= place.span().start || is_seen_later())
    }

    /// Whether it is a parameter or a local variable of that function.
    pub fn belongs_to(&self, function: Node) -> bool {
        function.holds(self.scope) && !self.owner.text().starts_with("static")
    }

    pub fn is_field(&self) -> bool {
        self.scope.is(Role::Class)
    }

    pub fn is_parameter(&self) -> bool {
        self.owner.kind().contains("parameter")
    }

    /// Whether it is another name for what it is given.
    pub fn is_reference(&self) -> bool {
        self.name.parent().is_some_and(|at| at.kind() == "reference_declarator")
    }

    /// Whether a change of one of its parts changes what it was given.
    pub fn shares_parts(&self) -> bool {
        self.dimensions > 0
            || self.kind.starts_with('&')
            || self.name.code.language.phrases.copy.is_some()
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.kind, self.dimensions) == (other.kind, other.dimensions)
    }
}

fn wraps_a_name(node: Node) -> bool {
    ["_declarator", "_pattern", "pattern_list"].iter().any(|end| node.kind().ends_with(end))
}

fn definitions(code: &Code) -> Vec<(Node<'_>, Node<'_>)> {
    let mut all = Vec::new();
    for node in code.root().nodes().filter(|node| node.pieces().any(|piece| piece.text() == "=")) {
        let target =
            ["left", "declarator", "pattern", "name"].iter().find_map(|place| node.field(place));
        let (Some(target), Some(value)) = (target, node.field("right").or(node.field("value")))
        else {
            continue;
        };
        match target.kind().contains("pattern") && value.is(Role::List) {
            true => {
                all.extend(target.children().filter(|at| at.text() != "mut").zip(value.children()))
            }
            false => all.push((target, value)),
        }
    }
    all
}

impl Code {
    /// What each `#define` stands for.
    pub fn macros(&self) -> impl Iterator<Item = Node<'_>> {
        let lines = self
            .root()
            .children()
            .filter(|line| line.kind().starts_with("preproc_") && line.kind().ends_with("def"));
        lines.filter_map(|line| line.field("value"))
    }

    pub fn macro_named(&self, name: &str) -> Option<&str> {
        self.macros()
            .find(|body| body.parent().is_some_and(|line| line.name() == name))
            .map(Node::text)
    }

    /// A type with each alias in it spelled out.
    pub fn unaliased(&self, kind: &str) -> String {
        let is_alias = |node: &Node| {
            ["type_definition", "alias_declaration", "type_item", "preproc_def"]
                .contains(&node.kind())
                && words(kind).any(|word| word == node.name())
        };
        let meanings = self.root().nodes().filter(is_alias);
        let meanings = meanings.filter_map(|alias| {
            Some((alias.name(), alias.field("type").or(alias.field("value"))?.text()))
        });
        super::renamed(kind, &Vec::from_iter(meanings))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Language;

    fn code(name: &str, text: &str) -> Code {
        Code::new(Language::of(name.as_ref()).unwrap(), text.into())
    }

    #[test]
    fn a_name_in_a_python_function_is_its_own_unless_it_is_called_global() {
        let code = code("a.py", "n = t = 0\ndef f():\n    global t\n    n = t = 1\n    g(n, t)\n");
        let (scopes, call) = (Scopes::new(&code), code.all(Role::Call).next().unwrap());
        let lines =
            call.arguments().into_iter().map(|name| scopes.variable(name).unwrap().name.line());
        assert_eq!(Vec::from_iter(lines), [4, 1]);
    }
}
