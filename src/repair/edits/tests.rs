//! One example for each kind of change.

use itertools::Itertools;

use super::*;
use crate::repair::roles::Roles;
use crate::source::{Code, Language};

/// The kind, and the code before and after. That is the step of [`IN_CPP`] or, after `py `, of
/// [`IN_PYTHON`]. What comes before a `§` stands before the chase, and before a second one before `main`.
const EXAMPLES: &str = r#"
boundary: if (x < n) x++; → if (x <= n) x++;
number: int best = 100; → int best = 1000000;
by-one: f(t); → f(t + 1);
dropped-operand: if (x < n - 1) x++; → if (x < n) x++;
sign: y++; → y--;
swapped-items: f(g[y][x]); → f(g[x][y]);
other-cell: f(g[x][y]); → f(g[u][v]);
brackets: f(g[x][y] + t % 4); → f((g[x][y] + t) % 4);
counter: g[0][n] = t; → g[0][n++] = t;
name: v++; f(x, y, u, u); → v++; f(x, y, u, v);
neighbour: if (d == 'E') y++; else if (d == 'W') y--; else if (d == 'S') x++;
  → if (d == 'E') y++; else if (d == 'W') y--; else if (d == 'S') x++; else if (d == 'N') x--;
while-or-if: while (x < u) x++; → if (x < u) x++;
jump: if (x == u) return 0; → if (x == u) break;
removed: x++; x++; → x++;
else: if (d == 0) d = 1; if (d == 1) d = 2; → if (d == 0) d = 1; else if (d == 1) d = 2;
reordered: walk(x, y); drift(x, y); → drift(x, y); walk(x, y);
moved: d = 9; § f(d); → § d = 9; f(d);
forgotten-call: void turn() {} § § x++; → void turn() {} § § x++; turn();
forgotten-count: x++; → x++; t += 1;
dropped-result: int f(int a) { return a; } § § f(x); → int f(int a) { return a; } § § x = f(x);
fresh-value: d = 9; § if (x < d) { d = x; } → d = 9; § d = 9; if (x < d) { d = x; }
one-mark: x += f(g[x][y]); y += h(g[x][y]); → int mark = g[x][y]; x += f(mark); y += h(mark);
copy: py aim = p; p[0] += 1 → py aim = p.copy(); p[0] += 1
squares: d = abs(x - u) + abs(y - v); → d = (x - u) * (x - u) + (y - v) * (y - v);
exact-distance: d = (int) sqrt(x * x + y * y); → d = x * x + y * y;
staying: x = f(u), y = f(v); → if (x != u || y != v) x = f(u), y = f(v);
new-best: while (d--) if (f(d) < x) { y = d; } → while (d--) if (f(d) < x) { x = f(d); y = d; }
first-of-equals: py p = min(ways) → py p = min(ways, key=lambda item: item[0])
order-of-ties: for (int k : {3, 0, 1, 2}) f(k); → for (int k : {0, 1, 3, 2}) f(k);
turning: d = d == 'E' ? 'S' : d == 'S' ? 'W' : d == 'W' ? 'N' : 'E';
  → d = d == 'E' ? 'W' : d == 'S' ? 'N' : d == 'W' ? 'S' : 'E';
replacements: py s = s.replace('E', 'W').replace('W', 'S').replace('S', 'N').replace('N', 'E')
  → py s = s.replace('N', 'X').replace('S', 'N').replace('W', 'S').replace('E', 'W').replace('X', 'E')
letters: f("ESWN"); → f("EWSN");
never-turned: d = g[x][y]; → d = (g[x][y] + t) % 4;
table: int dx[] = {0, 0, -1, 1}; → int dx[] = {0, 0, 1, -1};
numbering: int f(int m, int k) { return (m + k) % 4; } § § f(x, t);
  → int f(int m, int k) { int ring[] = {0, 1, 3, 2}; return ring[(ring[m] + k) % 4]; } § § f(x, t);
edge-test: if (d == 3) x--; → if (d == 3 && x > 0) x--;
wrapping: py x = (x + d) % n → py x = max(0, min(n - 1, x + d))
phase: f(x, y, t); → f(x, y, t % 4);
key: d = x * 10 + y + u * 1000 + v + t % 4; → d = (((x * 32 + y) * 32 + u) * 32 + v) * 4 + t % 4;
longer-state: bool s[9][9][9][9]; § § if (s[x][y][u][v]) break; s[x][y][u][v] = 1;
  → bool s[9][9][9][9][4]; § § if (s[x][y][u][v][t % 4]) break; s[x][y][u][v][t % 4] = 1;
field: bool f(S a, S b) { return a.r == b.r && a.c == b.r && a.k == b.k; } § § f(s, s);
  → bool f(S a, S b) { return a.r == b.r && a.c == b.c && a.k == b.k; } § § f(s, s);
storing: if (s.count(d)) break; → if (s.count(d)) break; s.insert(d);
limit: const int L = 99; § if (t == L) break; → const int L = 100; § if (t == L) break;
printed-step: printf("Impossible. %d", g[x][y]); → printf("Impossible. %d", t);
catch-test: if (x + y == u + v) break; → if (x == u && y == v) break;
catch-at-start: x++; if (x == u) d = t + 1, puts("Get ");
  → if (x == u) d = 0, puts("Get "); § x++; if (x == u) d = t + 1, puts("Get ");
giving-up: if (x == u) break; → if (t > 100) { printf("Not sure.\n"); break; } if (x == u) break;
reset: set<int> s; § § s.insert(x); → set<int> s; § s.clear(); § s.insert(x);
closing-zero: py n = read() § pass → py n = read()⏎    if n == 0:⏎        break § pass
row-from-one: scanf("%s", g[x]); → scanf("%s", g[x] + 1);
blank-line: py n = int(input()) § pass → py n = int(input().strip() or input()) § pass
spelling: puts("Not Sure"); → puts("Not sure.");
heading: py § pass → py print("Case %d:" % (k)) § pass
line-end: printf("Not sure."); → printf("Not sure.\n");
size: char m[30][30]; § § f(m); → char m[35][35]; § § f(m);
type: short key = x; → int key = x;
"#;

const IN_CPP: &str = "int n, d, k, g[9][9]; $1 int main() { while (k < n) { printf(\"Case\", k); \
    int x = 0, y = 0, u = n, v = n, t; $2 for (t = 0; ; t++) { $3 } } }";
const IN_PYTHON: &str = "k = 0\nwhile k < n:\n    $2\n    for t in range(101):\n        $3\n";

fn source(example: &str) -> Code {
    let (name, frame, example) = match example.strip_prefix("py ") {
        Some(example) => ("a.py", IN_PYTHON, example),
        None => ("a.cpp", IN_CPP, example),
    };
    let parts = example.rsplit('§').map(str::trim).chain(["", ""]).zip(["$3", "$2", "$1"]);
    let text = parts.fold(frame.to_owned(), |text, (part, place)| text.replace(place, part));
    Code::new(Language::of(name.as_ref()).unwrap(), text.replace('⏎', "\n"))
}

/// The texts that this kind makes of an example, without white space.
fn made(kind: &str, example: &str) -> Vec<String> {
    let code = source(example);
    let roles = Roles {
        step: code.text.find("for (t").or(code.text.find("for t")).unwrap(),
        cells: [["x", "y"], ["u", "v"]].map(|cell| cell.map(String::from).into()),
        clock: Some(("t".into(), 0)),
        ..Roles::default()
    };
    let outline = Outline::new(&code, Some(&roles));
    let all = changes(&outline, None, || Ok(())).unwrap();
    all.iter().filter(|own| own.kind == kind).map(|own| bare(&code.text_with(&own.edits))).collect()
}

fn bare(text: &str) -> String {
    text.split(|c: char| c.is_whitespace()).collect()
}

#[test]
fn each_kind_makes_its_example() {
    let rows = EXAMPLES.replace("\n  →", " →");
    let rows = rows.trim().lines().map(|row| row.split_once(": ").unwrap());
    assert!(rows.clone().map(|row| row.0).eq(KINDS.iter().map(|row| row.0)));
    let fails = |(kind, both): &(&str, &str)| {
        let (before, after) = both.split_once(" → ").unwrap();
        !made(kind, before).contains(&bare(&source(after).text))
    };
    assert_eq!(rows.filter(fails).map(|row| row.0).join(" "), "");
}

#[test]
fn a_key_is_never_changed_blindly() {
    let hash = "d = d * 13331 + (x - u + n);";
    for kind in ["sign", "number", "dropped-operand"] {
        assert!(made(kind, hash).iter().all(|text| text.contains("d*13331+(x-u+n)")), "{kind}");
    }
}

#[test]
fn a_bound_that_both_coordinates_lack_is_one_change() {
    let all = made("edge-test", "if (x < n && y < n) f(x, y);");
    assert!(all.iter().any(|text| text.contains("if(x<n&&y<n&&x>=0&&y>=0)")));
}

#[test]
fn a_missing_full_stop_is_added_as_the_number_was() {
    for (line, end) in [
        (r#"o << "Get " << t;"#, r#"t<<".";"#),
        (r#"o.append("Get ").append(t);"#, r#"(t).append(".");"#),
    ] {
        assert!(made("spelling", line).iter().any(|text| text.contains(end)), "{line}");
    }
}

#[test]
fn two_of_the_three_sentences_can_get_a_line_end() {
    let all = made("line-end", r#"puts("Get it\n"); puts("Impossible."); puts("Not sure.");"#);
    let right = r#"puts("Getit\n");puts("Impossible.\n");puts("Notsure.\n");"#;
    assert!(all.iter().any(|text| text.contains(right)));
}

#[test]
fn the_only_place_of_a_sentence_is_never_removed() {
    let all = made(REMOVED, "x++; if (d) puts(\"Impossible.\");");
    assert!(!all.is_empty() && all.iter().all(|text| text.contains("Impossible")));
}

#[test]
fn a_reset_that_falls_short_is_not_hidden_behind_a_second() {
    let all = made("reset", "char s[9]; § for (int i = 1; i < n; i++) s[i] = 0; § s[x] = 1;");
    assert!(!all.is_empty() && all.iter().all(|text| !text.contains("memset(s")));
}
