use super::*;
use crate::source::{Code, Language};

fn tried(name: &str, text: &str) -> Vec<String> {
    let code = Code::new(Language::of(name.as_ref()).unwrap(), text.into());
    let changes = changes(&Outline::new(&code), &[], "");
    changes.iter().map(|change| code.text_with(&change.edits)).collect()
}

#[test]
fn the_natural_change_is_among_those_that_are_tried() {
    let in_c = |body: &str| format!("int g[9][9], n; void f(int x, int y, int t) {{ {body} }}");
    for (wrong, right) in [
        ("n = g[y][x];", "n = g[x][y];"),
        ("n = g[0][y * n + x];", "n = g[0][x * n + y];"),
        ("n = g[x][y] + t % 4;", "n = (g[x][y] + t) % 4;"),
        ("n = g[x][y] + t;", "n = (g[x][y] + t) % 4;"),
        ("if (x - n > y - n) t++;", "if (abs(x - n) > abs(y - n)) t++;"),
        ("if (x < 0) y--; else y++;", "if (x < 0) y--; else if (x > 0) y++;"),
        ("if (x) y = 1; else y = 0;", "if (x) y = 1;"),
        ("g[0][n] = t;", "g[0][n++] = t;"),
        ("if (x); { y++; }", "if (x) { y++; }"),
        ("if (x) y++; t++;", "if (x) { y++; t++; }"),
        ("int *p = &x; *p++;", "int *p = &x; (*p)++;"),
        ("int n, k = 0;", "int k = 0;"),
        ("{ int t = 1; }", "{ t = 1; }"),
        ("t++;", "t = (t + 1) % 4;"),
        ("if (0 <= x < n) t++;", "if (0 <= x && x < n) t++;"),
        ("x == y;", "x = y;"),
        (
            "while (t < 100) { if (my.seen.count(x)) break; }",
            "while (t < 100) { if (my.seen.count(x)) break; my.seen.insert(x); }",
        ),
        ("t = x * x + y;", "t = x * x + y * y;"),
        ("if (t == 3) x--;", "if (t == 3 && x > 0) x--;"),
        ("if (n) puts(\"Case\");", "while (n) puts(\"Case\");"),
        (
            "if (x) t++; else if (y) t--; if (n) t = 0;",
            "if (x) t++; else if (y) t--; else if (n) t = 0;",
        ),
        ("if (g[x][y]) t++;", "if (!g[x][y]) t++;"),
        ("while (t--) { if (x) return; }", "while (t--) { if (x) break; }"),
        ("for (x = 0; x < n; x++) t++;", "for (int x = 0; x < n; x++) t++;"),
        ("while (x < n) x++;", "x = 0; while (x < n) x++;"),
        ("if (x == 'S') t++;", "if (x == 'N') t++;"),
        (
            "if (x) { n = 1; t = 2; } if (y) { n = 3; }",
            "if (x) { n = 1; t = 2; } if (y) { n = 3; t = 2; }",
        ),
        (
            "for (; t <= 100; t++) { n = g[x][y]; }",
            "for (; t <= 100; t++) { n = (g[x][y] + t) % 4; }",
        ),
        ("for (; t <= 100; t++) { n = t == y; }", "for (; t <= 100; t++) { n = t % 4 == y % 4; }"),
        (
            "while (t < 100) { while (x--) if (y) { n = 2; break; } }",
            "while (t < 100) { while (x--) if (y) { n = 2; break; } if (n == 2) break; }",
        ),
        ("scanf(\"%s\", g[x]);", "scanf(\"%s\", g[x] + 1);"),
        ("for (auto v : g[x]) v = 1;", "for (auto &v : g[x]) v = 1;"),
        ("while (x < n) x++;", "if (x < n) x++;"),
        ("g[n][0] = x; g[n][1] = y;", "g[n][0] = x; g[n][1] = y; n += 1;"),
        ("t = x * 10 + y;", "t = x * 32 + y;"),
        ("int w[] = {0, 3, 2};", "int w[] = {0, 1, 3, 2};"),
        ("puts(\"EWS\");", "puts(\"EWNS\");"),
        (
            "if (t == 0) y++; if (t == 1) y--; if (t == 2) x++;",
            "if (t == 0) y++; if (t == 1) y--; if (t == 2) x++;\nelse if (t == 3) x--;",
        ),
        (
            "int a = 0, b = 0, c = n, d = n; for (; t <= 100; t++) { if (a + b == c + d) puts(\"Get \"); }",
            "int a = 0, b = 0, c = n, d = n; for (; t <= 100; t++) { if (a == c && b == d) puts(\"Get \"); }",
        ),
        (
            "if (x) printf(\"Get the treasure! %d\", t); else puts(\"Impossible.\");",
            "if (x) printf(\"Get the treasure! %d\", t); else printf(\"Impossible. %d\", t);",
        ),
        ("if (x < n) x++; if (y) t = 0;", "if (x < n) x++; if (x > n) x--; if (y) t = 0;"),
        (
            "if (x) t = 0; else if (y > n) y++;",
            "if (x) t = 0; else if (y > n) y++;\nelse if (y < n) y--;",
        ),
        ("g[t][0] = 5;", "g[t][0] = 5; g[t][1] = 5;"),
        ("x += t;", "x += t; y += t;"),
        (
            "if (t == 'E') x = 0; if (t == 'W') x = 1; if (t == 'S') x = 2;",
            "if (t == 'E') x = 0; if (t == 'W') x = 1; if (t == 'S') x = 2;\nelse if (t == 'N') x = 3;",
        ),
        ("if (x) t = 1; else if (y) t = 2;", "if (y) t = 2; else if (x) t = 1;"),
        (
            "while (t <= 100) { int r = g[0][0]; r++; }",
            "while (t <= 100) { int r = g[0][0]; r++; g[0][0] = r; }",
        ),
        (
            "for (; t <= n * n; t++) if (x == y) puts(\"Get \");",
            "for (; t <= 100; t++) if (x == y) puts(\"Get \");",
        ),
        (
            "while (t <= 100) { if (x) return; if (y) return; }",
            "while (t <= 100) { if (x) break; if (y) break; }",
        ),
        ("int s = 0; while (t--) { s += t; }", "while (t--) { int s = 0; s += t; }"),
    ] {
        assert!(tried("a.cpp", &in_c(wrong)).contains(&in_c(right)), "{right}");
    }
    let order = |test: &str| format!("bool operator<(S a, S b) {{ return {test}; }}");
    assert!(
        tried("a.cpp", &order("a.x < b.x && a.y < b.y"))
            .contains(&order("a.x != b.x ? a.x < b.x : a.y < b.y"))
    );
    let state = |own: &str, other: &str| {
        format!("struct S {{ int a, b, c; bool f(S o) {{ return tie({own}) < tie({other}); }} }};")
    };
    assert!(
        tried("a.cpp", &state("a, b", "o.a, o.b")).contains(&state("a, b, c", "o.a, o.b, o.c"))
    );
    for (wrong, right) in [
        (
            "w = [(r, c + 1), (r, c - 1), (r - 1, c)]\n",
            "w = [(r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)]\n",
        ),
        ("for d in w:\n    f(d)\n    g()\n", "for d in w:\n    f(d)\ng()\n"),
        ("a = [0]\na[0] += 1\ns = [a, 1]\n", "a = [0]\na[0] += 1\ns = [a.copy(), 1]\n"),
        ("print('At step {t}.')\n", "print(f'At step {t}.')\n"),
        ("s.clear\n", "s.clear()\n"),
        ("my.s.replace(a, b)\n", "my.s = my.s.replace(a, b)\n"),
        ("s.replace(a, b)\n", "s = s.replace(a, b)\n"),
        ("s = 0\ndef f():\n    s = 1\n", "s = 0\ndef f():\n    global s\n    s = 1\n"),
        (
            "def f(p):\n    if p:\n        return 1\n",
            "def f(p):\n    if p:\n        return 1\n    return p\n",
        ),
        (
            "w = [(0, 1), (0, -1), (-1, 0), (1, 0)]\n",
            "w = [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)]\n",
        ),
        (
            "def f(p):\n    g(p)\nwhile t <= 100:\n    p = 1\n",
            "def f(p):\n    g(p)\nwhile t <= 100:\n    p = 1\n    p = f(p)\n",
        ),
        ("print('At step', t, '.')\n", "print('At step', str(t) + '.')\n"),
        ("def f(p):\n    return p\nf(a)\n", "def f(p):\n    return p\na = f(a)\n"),
    ] {
        assert!(tried("a.py", wrong).contains(&right.into()), "{right}");
    }
}

#[test]
fn a_line_is_trimmed_before_it_is_parsed() {
    let source =
        |more: &str| format!("fn main() {{ let n: i32 = line(){more}.parse().unwrap(); }}");
    assert!(tried("a.rs", &source("")).contains(&source(".trim()")));
}

#[test]
fn the_only_place_of_a_sentence_is_never_removed() {
    let source = "void f(int r) { if (r) puts(\"Impossible.\"); else puts(\"Not sure.\"); }";
    let is_cut = |text: &&String| text.matches("puts").count() < 2;
    assert_eq!(tried("a.c", source).iter().find(is_cut), None);
}

#[test]
fn a_loop_test_is_added_only_where_there_is_none() {
    let source = |more: &str| {
        format!(
            "void f(int x, int y, int a, int b) {{ for (int t = 0; t <= 100; t++) {{ if (x == a && \
             y == b) {{ printf(\"Get the treasure! At step %d.\", t); break; }} {more} }} }}"
        )
    };
    let adds_one =
        |more: &str| tried("a.c", &source(more)).iter().any(|text| text.contains("seen"));
    assert!(adds_one("") && !adds_one("if (x < 0) puts(\"Impossible.\");"));
}
