//! Pitfalls in Java.

use crate::diagnose::finding::Pitfall;
use crate::source::languages::common;
use crate::source::sighting::Sighting;
use crate::source::{Code, Node, Role, Scopes, words};

pub(crate) fn pitfalls(code: &Code, main_class: String) -> Vec<Sighting> {
    let scopes = &Scopes::new(code);
    let found = [
        not_main(code, main_class),
        array_as_key(code),
        same_string(code),
        rest_of_line(code),
        never_flushes(code),
        same_object(code, scopes),
        common::misleading_body(code),
        common::dangling_else(code),
        common::no_effect(code),
        common::shadow(scopes),
        common::untrimmed(code),
    ];
    found.into_iter().flatten().chain(code.all(Role::Class).filter_map(object_as_key)).collect()
}

fn not_main(code: &Code, class: String) -> Option<Sighting> {
    let main = code.all(Role::Function).find(|method| method.name() == "main")?;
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

/// Objects of the source's own, arrays, and numbers in boxes.
fn same_object(code: &Code, scopes: &Scopes) -> Option<Sighting> {
    let of = |test: Node| {
        let sides = test
            .sides(&["=="])
            .filter(|[_, other]| other.text() != "null" && !other.is(Role::Number))?;
        let ([left, right], kind) =
            (sides.map(Node::text), scopes.variable(sides[0]).map_or("", |own| own.kind));
        let same = match code
            .all(Role::Class)
            .find(|class| class.name() == kind && class.kind() != "enum_declaration")
        {
            Some(class) => code.emitter().all(
                scopes
                    .fields(class)
                    .iter()
                    .map(|own| format!("{left}.{0} == {right}.{0}", own.text())),
            ),
            None if kind.ends_with("[]") => {
                format!("{}.equals({left}, {right})", utility(code, "Arrays"))
            }
            None if ["Integer", "Long"].contains(&kind)
                || sides.iter().all(|side| side.is(Role::Call) && side.callee() == "get") =>
            {
                format!("{left}.equals({right})")
            }
            None => return None,
        };
        Some(Sighting::new(Pitfall::SameObject, test, [vec![test.to(same)]]))
    };
    code.all(Role::Binary).find_map(of)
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
