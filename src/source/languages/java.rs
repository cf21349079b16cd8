//! Java.

use std::ffi::OsString;
use std::path::Path;

use super::NATIVE;
use super::exception::exception;
use crate::diagnose::finding::{Finding, Pitfall};
use crate::source::code::Code;
use crate::source::language::{Family, Language, Machine};
use crate::source::limits::STACK;
use crate::source::sighting::Sighting;
use crate::source::toolchain::{Ask, Toolchain};
use crate::source::{Node, Role, Trouble, compiler, pattern, words};
use crate::system::process::MB;
use crate::text::Text;

pub(super) const JAVA: Language = Language {
    name: "Java",
    family: Family::Java,
    endings: &["java"],
    sign: r"import\s+java\.|[\w \t]*\bvoid\s+main\s*\(\s*(?:final\s+)?String",
    interpreter: Some("java"),
    log_line: r#"System.err.printf("@ %d %d %d %d %d%n", t, row, col, tRow, tCol);"#,
    file_words: &[
        "File",
        "FileReader",
        "FileWriter",
        "FileInputStream",
        "FileOutputStream",
        "PrintStream",
        "PrintWriter",
        "Paths",
    ],
    grammar: tree_sitter_java::LANGUAGE,
    roles: &[
        (
            Role::Class,
            "class_declaration interface_declaration enum_declaration \
            record_declaration",
        ),
        (Role::Function, "method_declaration constructor_declaration lambda_expression"),
        (Role::Block, "block constructor_body"),
        (Role::Declaration, "local_variable_declaration field_declaration"),
        (Role::If, "if_statement"),
        (Role::Loop, "for_statement enhanced_for_statement while_statement do_statement"),
        (Role::Jump, "return_statement break_statement continue_statement"),
        (Role::Statement, "expression_statement"),
        (Role::Assignment, "assignment_expression update_expression"),
        (Role::Call, "method_invocation object_creation_expression"),
        (Role::Arguments, "argument_list"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Index, "array_access"),
        (Role::Member, "field_access"),
        (Role::List, "array_initializer"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Name, "identifier"),
        (
            Role::Number,
            "decimal_integer_literal decimal_floating_point_literal \
            hex_integer_literal",
        ),
        (Role::Text, "string_literal"),
        (Role::Letter, "character_literal"),
        (Role::Comment, "line_comment block_comment"),
    ],
    compilers: &["javac"],
    install: &Text::fixed(
        "install a JDK, which has javac; a JRE is not enough",
        "请安装带有 javac 的 JDK，只有 JRE 是不够的",
    ),
    flags: &[
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-J-XX:TieredStopAtLevel=1",
        // They would crowd out the errors.
        "-J-XX:-PrintWarnings",
        // Its messages would be in GBK. Each JDK heeds one of these two.
        "-J-Dfile.encoding=UTF-8",
        "-J-Dstderr.encoding=UTF-8",
    ],
    link_flags: &["-cp", ".", "-d", "."],
    trivial: "class Main {}",
    right: include_str!("../../../solutions/Accepted.java"),
    machine: Some(Machine {
        more_megabytes: 128,
        flags: machine_flags,
        out_of_memory: Some("java.lang.OutOfMemoryError"),
    }),
    exception: stack_trace,
    ..NATIVE
};

/// Asking takes long, so that is left for a version manager's stand-in.
pub(super) fn locate(toolchain: &mut Toolchain, ask: Ask) {
    if cfg!(windows) {
        // There it may read any file.
        return;
    }
    let javac = std::fs::canonicalize(&toolchain.compiler[0]).unwrap_or_default();
    if javac.ancestors().nth(2).is_some_and(|home| home.join("release").is_file()) {
        toolchain.take(javac);
    } else if let Some(home) = pattern(r"(?m)java\.home = (.*?)(/jre)?$")
        .captures(&ask(&["-J-XshowSettings", "-version"])[1])
    {
        toolchain.take(format!("{}/bin/javac", &home[1]));
    }
}

pub(super) fn command(code: &Code, javac: &Path) -> Result<Vec<OsString>, Trouble> {
    let java = compiler::find(javac.with_file_name("java")).or_else(|| compiler::find("java"));
    let java = java.ok_or_else(|| JAVA.lacks("java"))?;
    Ok(vec![
        java.into(),
        "-cp".into(),
        // It runs in a folder beside its classes.
        "..".into(),
        classes(code).1.into(),
    ])
}

/// The heap is the memory limit. The machine's warnings would land among the answers.
fn machine_flags(megabytes: u64) -> Vec<String> {
    let (heap, stack) = (megabytes.max(8), STACK / MB);
    let flags = format!(
        "-Xmx{heap}m -Xss{stack}m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
         -XX:-PrintWarnings -DONLINE_JUDGE=true -Dfile.encoding=UTF-8 -Dstderr.encoding=UTF-8"
    );
    flags.split(' ').map(String::from).collect()
}

fn stack_trace(stderr: &str) -> Option<Finding> {
    let thrown = pattern(r#"Exception in thread "[^"]*" (?:java\.\w+\.)?(.*)"#).captures(stderr)?;
    // Java 8 does not name the module of a frame.
    let (frame, library) =
        (pattern(r"\tat ([^\s(]*)\(.*:(\d+)\)"), pattern(r"^(java|javax|jdk|sun|com\.sun)\."));
    let line = frame
        .captures_iter(stderr)
        .find(|frame| !library.is_match(&frame[1]))
        .and_then(|frame| frame[2].parse().ok());
    let input_signs = ["InputMismatchException", "NoSuchElementException", "NumberFormatException"];
    Some(exception(&thrown[1], &input_signs, line))
}

/// The name that javac wants the file to have, and the class that has `main`. A name from the tree
/// is one word, so it can never lead out of the scratch folder.
pub(super) fn classes(code: &Code) -> (String, String) {
    let is_public = |class: &Node| {
        class
            .children()
            .any(|at| at.kind() == "modifiers" && words(at.text()).any(|word| word == "public"))
    };
    let public = code.root().children().find(|node| node.is(Role::Class) && is_public(node));
    let mains = Vec::from_iter(code.all(Role::Function).filter(|method| method.name() == "main"));
    let main = mains.iter().find(|main| main.within(Role::Class) == public).or(mains.first());
    let mut path = Vec::from_iter(
        main.iter()
            .flat_map(|main| main.ancestors())
            .filter(|at| at.is(Role::Class))
            .map(Node::name),
    );
    path.reverse();
    let package = code.root().children().find(|node| node.kind() == "package_declaration");
    let package: String = package
        .iter()
        .flat_map(|at| at.all(Role::Name))
        .flat_map(|name| [name.text(), "."])
        .collect();
    let file = public.map(Node::name).filter(|name| !name.is_empty()).unwrap_or("Main");
    (file.into(), package + &if path.is_empty() { file.into() } else { path.join("$") })
}

pub(super) fn pitfalls(code: &Code) -> Vec<Sighting> {
    let found = [
        not_main(code),
        array_as_key(code),
        same_string(code),
        rest_of_line(code),
        never_flushes(code),
    ];
    found.into_iter().flatten().chain(code.all(Role::Class).filter_map(object_as_key)).collect()
}

fn not_main(code: &Code) -> Option<Sighting> {
    let (main, class) =
        (code.all(Role::Function).find(|method| method.name() == "main")?, classes(code).1);
    (class != "Main").then_some(Sighting::new(
        Pitfall::NotMain(class),
        main.within(Role::Class)?,
        [],
    ))
}

/// The types that are looked up by `equals`, as they stand in declarations.
fn keys(code: &Code) -> impl Iterator<Item = Node<'_>> + Clone {
    let generics = code.root().nodes().filter(|node| node.kind() == "generic_type");
    let looks_up = |kind: &Node| {
        let name = kind.children().next().map_or("", Node::text);
        ["Set", "Map", "List"].iter().any(|end| name.ends_with(end)) && !name.contains("Tree")
    };
    generics.filter(looks_up).filter_map(|kind| kind.children().last()?.children().next())
}

fn array_as_key(code: &Code) -> Option<Sighting> {
    let types = keys(code).filter(|key| key.kind() == "array_type");
    let owners = Vec::from_iter(
        types
            .clone()
            .filter_map(|key| key.within(Role::Declaration)?.field("declarator"))
            .map(Node::name),
    );
    let lookups = ["add", "contains", "containsKey", "put", "get", "putIfAbsent", "indexOf"];
    let uses = code.all(Role::Call).filter(|call| {
        lookups.contains(&call.callee())
            && call.field("object").is_some_and(|set| owners.contains(&set.text()))
    });
    let given = uses.clone().filter_map(|call| call.arguments().first().copied());
    let cure =
        given.map(|key| key.to(format!("{}.toString({})", utility(code, "Arrays"), key.text())));
    Some(Sighting::new(
        Pitfall::ArrayAsKey,
        uses.clone().next()?,
        [cure.chain(types.map(|key| key.to("String"))).collect()],
    ))
}

fn object_as_key(class: Node) -> Option<Sighting> {
    let (code, name, body) = (class.code, class.name(), class.field("body")?);
    keys(code).find(|key| key.text() == name && class.kind() == "class_declaration")?;
    let members = || body.children();
    let has = |method: &str| {
        members().any(|at| {
            at.is(Role::Function)
                && at.name() == method
                && (method != "equals"
                    || at.field("parameters").is_some_and(|list| list.text().contains("Object")))
        })
    };
    let fields = members().filter(|at| at.is(Role::Declaration) && !at.text().contains("static"));
    let fields = Vec::from_iter(
        fields.flat_map(Node::children).filter(|at| at.place() == "declarator").map(Node::name),
    );
    let same =
        Vec::from_iter(fields.iter().map(|field| format!(" && {field} == (({name}) o).{field}")))
            .concat();
    let methods = [
        (
            "equals",
            format!(
                "public boolean equals(Object o) {{ return o instanceof \
            {name}{same}; }}"
            ),
        ),
        (
            "hashCode",
            format!(
                "public int hashCode() {{ return {}.hash({}); }}",
                utility(code, "Objects"),
                fields.join(", ")
            ),
        ),
    ];
    let (lacks, added): (Vec<_>, Vec<_>) =
        methods.into_iter().filter(|(method, _)| !has(method)).unzip();
    let cure = members().last()?.followed_by(&added.join("\n"));
    (!lacks.is_empty()).then(|| {
        Sighting::new(Pitfall::ObjectAsKey { class: name.into(), lacks }, class, [vec![cure]])
    })
}

fn same_string(code: &Code) -> Option<Sighting> {
    let declarations = code
        .root()
        .nodes()
        .filter(|node| node.field("type").is_some_and(|kind| kind.text().contains("String")));
    let strings = Vec::from_iter(
        declarations
            .flat_map(|at| at.children().filter(|at| ["declarator", "name"].contains(&at.place())))
            .map(|at| if at.is(Role::Name) { at.text() } else { at.name() }),
    );
    let is_string = |side: Node| match side.role() {
        Role::Text => true,
        Role::Name | Role::Index => {
            words(side.text()).next().is_some_and(|name| strings.contains(&name))
        }
        Role::Call => ["get", "substring", "valueOf", "toString", "next"].contains(&side.callee()),
        _ => false,
    };
    let cure = |test: Node<'_>| {
        let [left, right] = [test.field("left")?, test.field("right")?];
        let is_so = test.has_operator(&["==", "!="])
            && [left, right].iter().any(|side| is_string(*side) && !side.is(Role::Call))
            && is_string(left)
            && is_string(right);
        let not = if test.has_operator(&["!="]) { "!" } else { "" };
        is_so.then(|| test.to(format!("{not}{}.equals({})", left.text(), right.text())))
    };
    let first = code.all(Role::Binary).find(|&test| cure(test).is_some())?;
    Some(Sighting::new(
        Pitfall::SameString,
        first,
        [code.all(Role::Binary).filter_map(cure).collect()],
    ))
}

fn rest_of_line(code: &Code) -> Option<Sighting> {
    code.calls(&["nextInt"]).next()?;
    let call = code
        .calls(&["nextLine"])
        .find(|call| call.parent().is_some_and(|at| !at.is(Role::Statement)))?;
    Some(Sighting::new(
        Pitfall::ReadsRestOfLine("nextLine".into()),
        call,
        [vec![call.field("name")?.to("next")]],
    ))
}

fn never_flushes(code: &Code) -> Option<Sighting> {
    let made = code.calls(&["PrintWriter", "BufferedWriter"]).next()?;
    let flush = format!("{}.flush();", made.parent()?.name());
    let last = code
        .all(Role::Function)
        .find(|method| method.name() == "main")?
        .field("body")?
        .children()
        .last()?;
    let returns = last
        .all(Role::Jump)
        .filter(|jump| jump.text() == "return;")
        .map(|jump| jump.to(format!("{{ {flush} return; }}")));
    let cures = [vec![last.followed_by(&flush)], returns.collect()];
    code.calls(&["flush"])
        .next()
        .is_none()
        .then(|| Sighting::new(Pitfall::NeverFlushes, made, cures))
}

/// A class of `java.util`, as this source can name it.
fn utility(code: &Code, class: &str) -> String {
    let is_imported =
        ["*", class].iter().any(|end| code.text.contains(&format!("java.util.{end};")));
    if is_imported { class.into() } else { format!("java.util.{class}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_classes_of_a_java_file_are_found() {
        for (text, file, main) in [
            (
                "// public class Old {\nclass A { char c = '{'; public static void main(String[] \
                a) {} }",
                "Main",
                "A",
            ),
            (
                "package a.b; class P { void main() {} } public final class B { static void \
                main(String... a) {} }",
                "B",
                "a.b.B",
            ),
            (
                r#"public class C { String s = "class D {"; Object o = C.class; static class E { void main() {} } }"#,
                "C",
                "C$E",
            ),
            ("public class \"../x\" {}", "Main", "Main"),
        ] {
            assert_eq!(classes(&Code::new(&JAVA, text.into())), (file.into(), main.into()));
        }
    }
}
