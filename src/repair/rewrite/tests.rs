//! What each rewrite makes of a source whose roles are known.

use super::*;
use crate::repair::outline::Outline;
use crate::repair::roles::Roles;
use crate::source::{Code, Language};
use crate::text::Locale;

/// The text and the cause of the first rewrite of that kind. The step starts with `step`.
fn rewritten(kind: &str, name: &str, text: &str, step: &str, cells: [&str; 4]) -> (String, String) {
    let code = Code::new(Language::of(name.as_ref()).unwrap(), text.into());
    let roles = Roles {
        step: text.find(step).unwrap(),
        cells: [&cells[..2], &cells[2..]]
            .map(|cell| cell.iter().map(|&part| part.into()).collect()),
        bound: 32,
        clock: Some(("t".into(), 0)),
        ..Roles::default()
    };
    let outline = Outline::new(&code, Some(&roles));
    let mut all =
        [Stage::Walk, Stage::Answers].into_iter().flat_map(|stage| rewrites(&outline, stage));
    let change = all.find(|change| change.kind == kind).unwrap();
    let cause = change.cause.map(|(text, _)| text.get(Locale::English).into());
    (code.text_with(&change.edits), cause.unwrap_or_default())
}

#[test]
fn a_new_loop_test_takes_the_old_table_with_it_and_leaves_what_was_dead_before() {
    let before = "\
def unused():
    pass
def solve(n):
    x = y = 0
    u = v = n - 1
    # the first visits
    when = {}

    for t in range(101):
        if (x, y) == (u, v):
            return 'Get the treasure! At step %d.' % t
        key = (x, y, u, v)
        if key not in when:
            when[key] = t
        elif (t - when[key]) % 4 == 0:
            return 'Impossible. At step %d.' % t
        x, y, u, v = move(x, y, u, v)
print(solve(3))
";
    let after = "\
def unused():
    pass
seen = {}
def repeats(now, state):
    seen[now] = state
    return any(seen.get(old) == state for old in range(now % 4, now, 4))

def solve(n):
    x = y = 0
    u = v = n - 1

    for t in range(101):
        if (x, y) == (u, v):
            return 'Get the treasure! At step %d.' % t
        if repeats(t, (x, y, u, v)):
            return 'Impossible. At step %d.' % t
        x, y, u, v = move(x, y, u, v)
print(solve(3))
";
    let (text, cause) = rewritten("loop-test", "a.py", before, "for t", ["x", "y", "u", "v"]);
    assert_eq!(text, after);
    assert!(cause.starts_with("`when` keeps only the first time"), "{cause}");
}

#[test]
fn new_endings_take_the_flag_and_the_state_away_and_bring_the_heading_forward() {
    let before = r#"struct S {
    int a, b;
    bool operator<(const S &o) const { return a < o.a; }
};
int x, y, u, v, k;
int main() {
    set<S> old;
    int t = 0, flag = 0;
    while (!flag && t < 100) {
        if (flag == 0) {
            scanf("%d%d%d%d", &x, &y, &u, &v);
            t++;
        }
        if (x == u && y == v) flag = 1;
        else if (!old.insert(S{x, y}).second) flag = 2;
    }
    printf("Case %d:\n", ++k);
    if (flag == 1) printf("Get the treasure! At step %d.\n", t + 1);
    else if (flag == 2) printf("Impossible. At step %d.\n", t);
    else puts("Not sure.");
}
"#;
    let after = r#"int main() {
    int t = 0;
    printf("Case %d:\n", ++k);
    while (true) {
        if (x == u && y == v) {
            printf("Get the treasure! At step %d.\n", t);
            break;
        }
        if (repeats(t, ((x * 32 + y) * 32 + u) * 32 + v)) {
            printf("Impossible. At step %d.\n", t);
            break;
        }
        if (t == 100) {
            puts("Not sure.");
            break;
        }
        scanf("%d%d%d%d", &x, &y, &u, &v);
        t++;
    }
}
"#;
    let (text, cause) = rewritten("endings", "a.cpp", before, "while", ["x", "y", "u", "v"]);
    assert!(
        text.starts_with("int x, y, u, v, k;\nint seen[105];") && text.ends_with(after),
        "{text}"
    );
    assert!(cause.starts_with("`operator<` never gets to compare `b`"), "{cause}");
}

#[test]
fn a_new_walk_stands_in_the_function_of_the_old_and_has_its_names() {
    let source = |walk: &str| {
        format!(
            "class Main {{
  static class P {{ int r, c; }}
  static void walk(P me, P aim) {{
    {walk}
  }}
  static void drift(P p) {{ p.r++; }}
  public static void main(String[] s) {{
    P a = new P(), b = new P();
    for (int t = 0; t <= 100; t++) {{ drift(a); walk(a, b); drift(b); System.out.print(a.r + b.r); }}
  }}
}}"
        )
    };
    let old = "int gap = aim.c - me.c;\n    if (gap != 0) me.c += gap;";
    let new = "if (aim.c != me.c && Math.abs(aim.c - me.c) >= Math.abs(aim.r - me.r)) me.c += aim.c > me.c ? 1 : -1;
    else if (aim.r != me.r) me.r += aim.r > me.r ? 1 : -1;";
    assert_eq!(
        rewritten("walk", "a.java", &source(old), "for (", ["a.r", "a.c", "b.r", "b.c"]).0,
        source(new)
    );
}

#[test]
fn a_loop_that_only_shares_a_counter_with_the_old_walk_stays() {
    let turning = "for (i = 0; i < 9; i++) g[i] = (g[i] + 1) % 4;";
    let before = format!(
        "int g[9], x, y, u, v, i, t;
int main() {{
    for (t = 0; t <= 100; t++) {{
        x += g[y];
        for (i = 0; i < 4; i++) if (u > x + i) y++;
        u += g[v];
        {turning}
        printf(\"%d\", x + y + u + v);
    }}
}}"
    );
    let text = rewritten("walk", "a.c", &before, "for (t", ["x", "y", "u", "v"]).0;
    assert!(text.contains(turning) && !text.contains("u > x + i"), "{text}");
}
