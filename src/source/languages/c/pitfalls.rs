//! Pitfalls in C and C++: those that the syntax shows, and those that the compiler warns of.

use crate::diagnose::finding::Pitfall;
use crate::source::code::{Code, Edit};
use crate::source::sighting::Sighting;
use crate::source::{Node, Role, pattern, words};

/// Each name, and what to write for it.
const MICROSOFT: [(&str, &str); 19] = [
    ("stdafx.h", ""),
    ("pch.h", ""),
    ("conio.h", ""),
    ("windows.h", ""),
    ("tchar.h", ""),
    ("process.h", ""),
    ("getch", ""),
    ("_getch", ""),
    ("Sleep", ""),
    ("_tmain", "main"),
    ("_TCHAR", "char"),
    ("__int64", "long long"),
    ("scanf_s", "scanf"),
    ("printf_s", "printf"),
    ("gets_s", "fgets"),
    ("sprintf_s", "snprintf"),
    ("strcpy_s", "strcpy"),
    ("freopen_s", ""),
    ("itoa", "sprintf"),
];

/// `said` is what the compiler did.
pub(crate) fn pitfalls(code: &Code, said: &str) -> Vec<Sighting> {
    let found = [
        reading(code),
        mixed_streams(code),
        windows_format(code),
        void_main(code),
        microsoft(code),
    ];
    let gets = code.calls(&["gets"]).next().filter(|_| code.language.name == "C++");
    let gets = gets.map(|call| Sighting::new(Pitfall::Gets, call, []));
    [gets, library_name(code, said)]
        .into_iter()
        .chain(found)
        .flatten()
        .chain(warnings(code, said))
        .chain(super::grammar::pitfalls(code))
        .collect()
}

/// Reading by characters or by lines, where the size was read as a number.
fn reading(code: &Code) -> Option<Sighting> {
    let by_character = |call: Node| -> Option<(String, Edit)> {
        let (parent, arguments) = (call.parent()?, call.arguments());
        let target = parent.field("left").filter(|_| {
            parent.is(Role::Assignment) && parent.parent().is_some_and(|at| at.is(Role::Statement))
        });
        let edit = match (call.callee(), &arguments[..]) {
            ("scanf", [format, ..]) if format.text().starts_with("\"%c") => {
                return Some(("%c".into(), format.to(format.text().replacen("%c", " %c", 1))));
            }
            ("getchar" | "getc" | "fgetc", _) => {
                parent.to(format!("scanf(\" %c\", &{})", target?.text()))
            }
            ("get", []) => parent.to(format!("std::cin >> {}", target?.text())),
            ("get", [mark]) => call.to(format!("std::cin >> {}", mark.text())),
            _ => return None,
        };
        Some((call.callee().into(), edit))
    };
    let by_line = |call: Node| match (call.callee(), &call.arguments()[..]) {
        ("gets" | "fgets", [row, ..]) => Some(call.to(format!("scanf(\"%s\", {})", row.text()))),
        ("getline", [stream, row]) if stream.text().ends_with("cin") => {
            Some(call.to(format!("{} >> {}", stream.text(), row.text())))
        }
        ("getline", [row, _]) => Some(call.to(format!("std::cin >> {}", row.text()))),
        _ => None,
    };
    // The marks are read last, and in a loop of their own.
    let is_nested = |call: &Node| call.ancestors().any(|at| at.is(Role::Loop) || at.is(Role::If));
    let mut calls = code.root().all(Role::Call).rev().filter(is_nested);
    let (pitfall, call, cure) = calls.find_map(|call| {
        let character =
            by_character(call).map(|(name, cure)| (Pitfall::ReadsLineEnd(name), call, cure));
        character.or_else(|| {
            Some((Pitfall::ReadsRestOfLine(call.callee().into()), call, by_line(call)?))
        })
    })?;
    let flush = code
        .calls(&["fflush", "rewind"])
        .filter(|call| call.mentions("stdin") && call.callee() == "fflush");
    let flushes = Vec::from_iter(flush.filter_map(Node::parent));
    Some(match flushes.first() {
        Some(&first) => Sighting::new(
            Pitfall::FlushesInput,
            first,
            [flushes.iter().map(|at| at.removed()).chain([cure]).collect()],
        ),
        None => Sighting::new(pitfall, call, [vec![cure]]),
    })
}

fn mixed_streams(code: &Code) -> Option<Sighting> {
    let call = code.calls(&["sync_with_stdio"]).next()?;
    let mixes =
        |stream, calls: &[&str]| code.root().mentions(stream) && code.calls(calls).next().is_some();
    let is_mixed = mixes("cout", &["printf", "puts", "putchar"])
        || mixes("cin", &["scanf", "getchar", "gets", "fgets"]);
    let statement = call.parent().filter(|parent| parent.is(Role::Statement));
    let cure = statement
        .map_or(call.to(format!("{}(true)", call.field("function")?.text())), Node::removed);
    is_mixed.then(|| Sighting::new(Pitfall::MixesStreams, call, [vec![cure]]))
}

fn windows_format(code: &Code) -> Option<Sighting> {
    let texts = code.all(Role::Text).filter(|text| text.text().contains("%I64"));
    let first = texts.clone().next()?;
    let format = pattern(r"%I64\w?").find(first.text())?.as_str();
    let cure = texts.map(|text| text.to(text.text().replace("%I64", "%ll"))).collect();
    Some(Sighting::new(Pitfall::WindowsFormat(format.into()), first, [cure]))
}

fn void_main(code: &Code) -> Option<Sighting> {
    let main = code.all(Role::Function).find(|function| function.name() == "main")?;
    let kind = main.field("type").filter(|kind| kind.text() == "void")?;
    let returns = main.all(Role::Jump).filter(|jump| jump.text() == "return;");
    Some(Sighting::new(
        Pitfall::VoidMain,
        kind,
        [returns.map(|jump| jump.to("return 0;")).chain([kind.to("int")]).collect()],
    ))
}

fn microsoft(code: &Code) -> Option<Sighting> {
    let is_own = |name: &str| {
        code.root()
            .nodes()
            .any(|node| node.text() == name && ["name", "declarator"].contains(&node.place()))
    };
    let leaves = code.root().nodes().filter(|node| {
        node.place() == "path" || node.is(Role::Name) || node.kind() == "type_identifier"
    });
    let mut uses = Vec::new();
    for leaf in leaves {
        let name = leaf.text().trim_matches(['"', '<', '>']);
        let entry = MICROSOFT.iter().find(|(known, _)| {
            *known == name || (name.contains('.') && known.eq_ignore_ascii_case(name))
        });
        let is_new = |entry: &&_| uses.iter().all(|(known, _)| known != *entry);
        uses.extend(
            entry
                .filter(is_new)
                .filter(|_| name == "_tmain" || !is_own(name))
                .map(|&entry| (entry, leaf)),
        );
    }
    let first = uses.first()?.1;
    Some(Sighting::new(
        Pitfall::Microsoft(uses.into_iter().map(|(entry, _)| entry).collect()),
        first,
        [],
    ))
}

/// A name of the source's that the compiler also finds in a header.
fn library_name(code: &Code, said: &str) -> Option<Sighting> {
    let clash = pattern(r"error: .*(is ambiguous|redeclared|redefinition|conflict|ambiguating).*");
    let in_header = |name: &str| {
        let is_note = |line: &&str| line.contains("note:") && !line.starts_with("solution.");
        said.lines().filter(is_note).any(|line| words(line).any(|word| word == name))
    };
    let globals = code
        .all(Role::Name)
        .filter(|name| name.place() == "declarator" && name.within(Role::Block).is_none());
    let mut globals =
        globals.filter(|name| name.ancestors().all(|at| at.kind() != "parameter_list"));
    let is_blamed = |name: &str| {
        clash.find_iter(said).any(|error| {
            error
                .as_str()
                .split(['‘', '’', '\''])
                .skip(1)
                .step_by(2)
                .any(|quote| words(quote).any(|word| word == name))
        })
    };
    let name = globals.find(|name| is_blamed(name.text()) && in_header(name.text()))?;
    Some(Sighting::new(Pitfall::LibraryName(name.text().into()), name, []))
}

fn warnings(code: &Code, said: &str) -> Vec<Sighting> {
    let warning = pattern(r"(?m)^solution\.\w+:(\d+):\d+: warning: (.*) \[-W([\w-]+)=?\]");
    let suspect = |found: regex::Captures| {
        let line: usize = found[1].parse().ok()?;
        let quotes = Vec::from_iter(found[2].split(['‘', '’', '\'']).skip(1).step_by(2));
        let mut on_line = code
            .root()
            .nodes()
            .filter(|node| node.children().next().is_none() && node.line() == line);
        match &found[3] {
            flag if flag.ends_with("uninitialized") => unset(code, quotes.first()?, line),
            "return-type" => no_return(on_line.next()?.within(Role::Function)?),
            "parentheses" => on_line.find_map(assignment_as_test),
            "format" if !code.text.contains("%I64") => on_line
                .filter_map(|node| node.within(Role::Call))
                .find_map(|call| wrong_format(call, &found[2], &quotes)),
            _ => None,
        }
    };
    warning.captures_iter(said).take(100).filter_map(suspect).collect()
}

/// A count wants 0, a least distance something large, and a choice that was not made no use at all.
fn unset(code: &Code, name: &str, line: usize) -> Option<Sighting> {
    let is_bare = |node: &Node| {
        node.text() == name && node.parent().is_some_and(|at| at.is(Role::Declaration))
    };
    let mut declared = code.root().all(Role::Name).rev().filter(is_bare);
    let declared = declared.find(|node| node.line() <= line)?;
    let mut cures =
        ["0", "1000000", "-1"].map(|value| vec![declared.to(format!("{name} = {value}"))]);
    let only_reads = |statement: &Node| {
        statement.mentions(name)
            && statement.parent().is_some_and(|at| at.is(Role::Block))
            && statement.all(Role::Assignment).all(|set| set.name() != name)
    };
    let uses =
        declared.within(Role::Block).into_iter().flat_map(|block| block.all(Role::Statement));
    cures[2].extend(
        uses.filter(only_reads).map(|at| at.to(format!("if ({name} != -1) {}", at.text()))),
    );
    Some(Sighting::new(Pitfall::Unset(name.into()), declared, cures))
}

fn no_return(function: Node) -> Option<Sighting> {
    let (kind, last) = (function.field("type")?, function.field("body")?.children().last()?);
    let has_value = function.all(Role::Jump).any(|jump| jump.children().next().is_some());
    let values = if kind.text() == "bool" { ["false", "true"] } else { ["0", "{}"] };
    let cures = match has_value {
        true => values.map(|value| vec![last.followed_by(&format!("return {value};"))]).into(),
        false => vec![vec![kind.to("void")], vec![last.followed_by("return 0;")]],
    };
    // With some `return`, the way to the end may be one that is never taken.
    let is_sure = !has_value
        && function.code.language.name == "C++"
        && function.code.calls(&[function.name()]).next().is_some();
    Some(Sighting { is_sure, ..Sighting::new(Pitfall::NoReturn, function, cures) })
}

fn assignment_as_test(sign: Node) -> Option<Sighting> {
    let assignment = sign.parent().filter(|at| at.is(Role::Assignment) && sign.text() == "=")?;
    let is_test = [Some(assignment), assignment.parent()]
        .into_iter()
        .flatten()
        .any(|at| at.place() == "condition");
    is_test.then(|| Sighting::new(Pitfall::AssignsInTest, sign, [vec![sign.to("==")]]))
}

/// The compiler quotes the format, the type that it wants, and the type that it gets.
fn wrong_format(call: Node, words: &str, quotes: &[&str]) -> Option<Sighting> {
    let (reads, arguments) = (call.callee().contains("scanf"), call.arguments());
    let text = *arguments.iter().find(|argument| argument.is(Role::Text))?;
    let cure = || {
        let &[format, wanted, given, ..] = quotes else { return None };
        let place: usize = pattern(r"argument (\d+)").captures(words)?[1].parse().ok()?;
        let argument = arguments.get(place.checked_sub(1)?)?;
        Some(match given.trim_end_matches([' ', '*']) {
            _ if wanted.replace(' ', "") == given.replace(' ', "") + "*" => {
                argument.to(format!("&{}", argument.text()))
            }
            kind if kind.contains("string") && !reads => {
                argument.to(format!("{}.c_str()", argument.text()))
            }
            "double" | "float" if !reads => argument.to(format!("(int){}", argument.text())),
            "int" => text.to(text.text().replacen(format, "%d", 1)),
            kind if kind.contains("long") => text.to(text.text().replacen(format, "%lld", 1)),
            _ => return None,
        })
    };
    Some(Sighting::new(
        Pitfall::WrongFormat { words: words.into(), reads },
        call,
        cure().map(|edit| vec![edit]),
    ))
}
