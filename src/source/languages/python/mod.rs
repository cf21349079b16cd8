//! Python.

pub(super) mod pitfalls;

use pitfalls::RENAMED;

use super::NATIVE;
use super::exception::{exception, own_line};
use crate::diagnose::finding::{Cause, Finding, Pitfall, Tried};
use crate::source::language::{Driver, QuickBuild};
use crate::source::language::{Family, Language, Machine};
use crate::source::phrases::Phrases;
use crate::source::toolchain::{Ask, Toolchain};
use crate::source::{Role, pattern};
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
    has_declarations: false,
    phrases: Phrases {
        end: "",
        and: " and ",
        or: " or ",
        yes: "True",
        otherwise: "el",
        when: ["if $1:\n\t$2"; 2],
        declaration: "$2 = $3",
        table: "$1 = [$2]",
        choice: "$2 if $1 else $3",
        absolute: "abs($1)",
        clamp: "max(0, min($2 - 1, $1))",
        square: "$1 ** 2",
        prints: &[["", "print(\"$1\")", "print(\"$1%d$3\" % ($2))"]],
        log: ["__import__('sys').stderr.write('@$1\\n' % ($2))", " %d", "$1, "],
        idle: "'$1'",
        repeats: Some(
            "$2 = {}\n\
             def $1(now, state):\n\
             \t$2[now] = state\n\
             \treturn any($2.get(old) == state for old in range(now % 4, now, 4))",
        ),
        has_free_functions: true,
        has_tuples: true,
        coordinates: &[
            "[0]", "[1]", "[2]", "[3]", "[0][0]", "[0][1]", "[1][0]", "[1][1]", ".real", ".imag",
        ],
        wipes: (&[], None),
        copy: Some(".copy()"),
        confused: &["/ //", "* **", "is ==", "True False"],
        wider: &[],
        is_blank: "not $1.strip()",
        skipping: &[["input", "$1.strip() or $1"], ["readline", "$1.strip() or $1"]],
        by_first: Some("key=lambda item: item[0]"),
    },
    quick: QuickBuild { driver: Driver::OfTexts(include_str!("driver.py")), ..NATIVE.quick },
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
    right: include_str!("../../../../solutions/accepted.py"),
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
