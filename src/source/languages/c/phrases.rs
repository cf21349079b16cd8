//! How new code is written in C and C++. It is all C89, or C++98.

use crate::source::phrases::Phrases;

const PRINTF: [&str; 3] = ["printf", "printf(\"$1\\n\");", "printf(\"$1%d$3\\n\", $2);"];

pub(in crate::source) const PHRASES: Phrases = Phrases {
    end: ";",
    and: " && ",
    or: " || ",
    yes: "1",
    otherwise: "else ",
    when: ["if ($1) $2", "if ($1) {\n\t$2\n}"],
    declaration: "$1 $2 = $3;",
    table: "int $1[] = {$2};",
    choice: "$1 ? $2 : $3",
    absolute: "abs($1)",
    clamp: "$1 < 0 ? 0 : $1 >= $2 ? $2 - 1 : $1",
    square: "$1 * $1",
    prints: &[PRINTF],
    // `int` itself is often a macro.
    log: ["fprintf(stderr, \"@$1\\n\"$2);", " %d", ", (signed)($1)"],
    idle: "\"$1\";",
    repeats: Some(
        "int $2[105];\n\
         int $1(int now, int state) {\n\
         \tint old;\n\
         \t$2[now] = state;\n\
         \tfor (old = now - 4; old >= 0; old -= 4)\n\
         \t\tif ($2[old] == state) return 1;\n\
         \treturn 0;\n\
         }",
    ),
    has_free_functions: true,
    has_tuples: false,
    coordinates: &[],
    wipes: (&["memset($1, 0, sizeof($1))", "memset($1, -1, sizeof($1))"], Some("string")),
    copy: None,
    confused: &[],
    wider: &[
        ["char", "int"],
        ["short", "int"],
        ["bool", "int"],
        ["unsigned", "int"],
        ["unsigned int", "int"],
        ["size_t", "int"],
        ["float", "double"],
    ],
    is_blank: "$1[0] < '0'",
    skipping: &[],
    by_first: None,
};

pub(super) const CPP_PHRASES: Phrases = Phrases {
    yes: "true",
    prints: &[
        ["std::cout <<", "std::cout << \"$1\\n\";", "std::cout << \"$1\" << $2 << \"$3\\n\";"],
        ["cout", "cout << \"$1\" << endl;", "cout << \"$1\" << $2 << \"$3\" << endl;"],
        PRINTF,
    ],
    coordinates: &[".first", ".second"],
    ..PHRASES
};
