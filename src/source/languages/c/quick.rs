//! Quick builds of C and C++.

use itertools::Itertools;

use crate::source::language::{Driver, QuickBuild};
use crate::source::{Role, pattern, words};

const SWITCH: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
    static int z_(int place) { static const char *all; \
    if (!all) all = getenv(\"FAIRYTALE_SETTING\"); return all[place] - '0'; }\n#line 1\n";

pub(in crate::source) const QUICK_BUILD: QuickBuild = QuickBuild {
    flags: &["-O0", "-w", "-fmax-errors=0"],
    switch: "z_($1)",
    has_if_values: false,
    is_constant: |value| !value.is_local || value.declaration.starts_with("static"),
    with_switch: |_, text| format!("{SWITCH}{text}"),
    lighter: |_| None,
    stops_at_syntax: false,
    driver: Driver::None,
    build_cost: 20,
};

pub(super) const CPP_QUICK_BUILD: QuickBuild = QuickBuild {
    is_constant: |value| {
        let has = |word| value.declaration.contains(word);
        (value.is_whole && has("const") && !has("string"))
            || (value.role == Role::Text && has("char"))
            || value.role == Role::Arguments
    },
    lighter: with_fewer_headers,
    build_cost: 120,
    ..QUICK_BUILD
};

/// Headers that take no time, or that nearly every source needs.
const USUAL_HEADERS: &str =
    "algorithm cassert cctype climits cmath cstdio cstdlib cstring ctime stdint.h utility";

/// Each other header, and the further words that need it.
const HEADERS: [&str; 17] = [
    "array",
    "bitset",
    "complex",
    "deque",
    "functional function greater less hash",
    "iostream cin cout cerr ios ios_base",
    "list",
    "map multimap",
    "queue priority_queue",
    "set multiset",
    "sstream stringstream istringstream ostringstream",
    "stack",
    "string to_string",
    "tuple tie make_tuple",
    "unordered_map",
    "unordered_set",
    "vector",
];

/// Reading the whole library takes longer than all the rest of a build.
fn with_fewer_headers(text: &str) -> Option<String> {
    let whole = pattern(r"(?m)^[ \t]*#\s*include\s*<bits/stdc\+\+\.h>.*").find(text)?;
    let is_needed = |row: &&str| words(text).any(|word| row.split(' ').any(|known| known == word));
    let needed = HEADERS.into_iter().filter(is_needed).filter_map(|row| row.split(' ').next());
    let lines = USUAL_HEADERS.split(' ').chain(needed).map(|name| format!("#include <{name}>\n"));
    let (before, after) = (&text[..whole.start()], &text[whole.end()..]);
    let next = before.lines().count() + 2;
    Some(format!("{before}{}#line {next}{after}", lines.format("")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_headers_that_are_named_stay_and_so_do_the_numbers_of_lines() {
        let text = with_fewer_headers("// a\n#include<bits/stdc++.h>\nmultiset<int> s;\n").unwrap();
        assert!(text.ends_with("#include <utility>\n#include <set>\n#line 3\nmultiset<int> s;\n"));
    }
}
