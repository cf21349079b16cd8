//! Python.

use super::NATIVE;
use super::exception::{exception, own_line};
use crate::diagnose::finding::{Cause, Finding, Pitfall, Tried};
use crate::source::code::{Code, Edit};
use crate::source::language::{Family, Language, Machine};
use crate::source::sighting::Sighting;
use crate::source::toolchain::{Ask, Toolchain};
use crate::source::{Node, Role, pattern};
use crate::text::Text;

/// Checks the syntax. Python 2 knows no `optimize`, and so is refused.
const BUILD: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec', optimize=0)";

/// Tells the real interpreter, the one that its venv was made from, and the user's own packages.
const WHEREABOUTS: &str = "import site, sys; \
    print(sys.executable, sys.base_prefix, site.getuserbase(), sep='\\n')";

pub(super) const PYTHON: Language = Language {
    name: "Python",
    family: Family::Python,
    endings: &["py"],
    sign: r"def \w+\(|import [a-z]\w*[\w, ]*\r?$|from [\w.]+ import |(?:while|for) .*:\r?$|[\w, ]+=.*\binput\(",
    interpreter: Some("py"),
    log_line: r#"print("@", t, row, col, t_row, t_col, file=sys.stderr)"#,
    grammar: tree_sitter_python::LANGUAGE,
    roles: &[
        (Role::Class, "class_definition"),
        (Role::Function, "function_definition lambda"),
        (Role::Block, "block module"),
        (Role::If, "if_statement elif_clause"),
        (Role::Loop, "for_statement while_statement"),
        (Role::Jump, "return_statement break_statement continue_statement"),
        (Role::Statement, "expression_statement"),
        (Role::Assignment, "assignment augmented_assignment"),
        (Role::Call, "call"),
        (Role::Arguments, "argument_list"),
        (Role::Binary, "binary_operator boolean_operator comparison_operator"),
        (Role::Unary, "unary_operator not_operator"),
        (Role::Index, "subscript"),
        (Role::Member, "attribute"),
        (Role::List, "list tuple expression_list dictionary"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Name, "identifier"),
        (Role::Number, "integer float"),
        (Role::Text, "string"),
        (Role::Comment, "comment"),
    ],
    square: "x ** 2",
    // A line that declares the old encoding no longer holds.
    for_copy: |text| {
        pattern(r"\A((?:[^\n]*\n)??[ \t]*)#[^\n]*coding[:=][^\n]*").replace(&text, "$1#").into()
    },
    file_words: &["open"],
    // On Windows, `python3` and `python` may only open the Store.
    compilers: if cfg!(windows) {
        &["py", "python", "python3"]
    } else {
        &["python3", "python", "pypy3"]
    },
    install: &Text::fixed(
        "install Python 3, so that python3, python or py is on the PATH",
        "请安装 Python 3，并让 python3、python 或 py 在 PATH 里",
    ),
    flags: &["-c", BUILD],
    right: include_str!("../../../solutions/accepted.py"),
    machine: Some(Machine { more_megabytes: 32, flags: |_| Vec::new(), out_of_memory: None }),
    exception: traceback,
    ..NATIVE
};

/// A version manager's stand-in reads the user's settings, and is slow to start.
pub(super) fn locate(toolchain: &mut Toolchain, ask: Ask) {
    if let [python, base, user] = Vec::from_iter(ask(&["-c", WHEREABOUTS])[0].lines())[..] {
        toolchain.take(python);
        toolchain.allow(base);
        toolchain.readable.push(std::path::Path::new(user).join("lib"));
        toolchain.environment.push(("PYTHONUSERBASE".into(), user.into()));
    }
}

/// Names that Python 3 lacks, and what to write for them.
const RENAMED: [(&str, &str); 2] = [("raw_input", "input"), ("xrange", "range")];

fn traceback(stderr: &str) -> Option<Finding> {
    let frame = pattern(r#"  File "(.*)", line (\d+)"#);
    let lines = frame.captures_iter(stderr).filter(|frame| !frame[1].ends_with('>'));
    // Up to 3.10, Windows has it in lower case.
    let libraries = ["/lib/python", "/lib/pypy", "\\Lib\\", "\\lib\\"];
    let line = lines.filter_map(|frame| own_line(&frame, &libraries)).last();
    let words = line.and(stderr.trim_end().lines().last())?;
    let is_missing = |(old, _): &(&str, _)| words.starts_with(&format!("NameError: name '{old}'"));
    if let Some((old, new)) = RENAMED.into_iter().find(is_missing) {
        let cause = Cause { pitfall: Pitfall::Python2(old.into(), new), tried: Tried::Fits };
        return Some(Finding { line, ..cause.into() });
    }
    Some(exception(words, &["EOFError", "StopIteration", "invalid literal for int"], line))
}

pub(super) fn pitfalls(code: &Code) -> Vec<Sighting> {
    let defaults = code.root().nodes().filter_map(shared_default);
    let classes = code.all(Role::Class).filter_map(object_as_key);
    [print_statement(code), old_name(code), shared_rows(code)]
        .into_iter()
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
    let anew =
        first.preceded_by(&format!("{name} = {} if {name} is None else {name}", value.text()));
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
