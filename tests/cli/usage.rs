use fairytale::Misreading;

use crate::support::{Run, fairytale};

#[test]
fn every_command_has_an_example() {
    let help = fairytale("--help").run().clean();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"solve"));
    for command in commands.into_iter().filter(|&command| command != "help") {
        let own = fairytale(command).with("--help").clean();
        assert!(own.split_once("Example").unwrap().1.contains(&format!("fairytale {command}")));
    }
}

#[test]
fn version_completions_and_rules_are_printed() {
    assert_eq!(
        fairytale("--version").run().clean(),
        format!("fairytale {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(fairytale("completions zsh").run().clean().contains("--max-steps"));
    let rules = fairytale("rules").run().clean();
    assert!(Misreading::all().iter().all(|entry| rules.contains(&format!("\n{} ", entry.name))));
}

#[test]
fn one_entry_is_shown_in_full() {
    for (name, wanted) in [
        ("manhattan", "Fails on: 3 NEE WWS WSW 0"),
        ("distance", "Values:   rounded-down,"),
        ("walk=E:stay,limit=7", "Mistake:  It gives up at step 7."),
    ] {
        let entry = fairytale("rules").with(name).clean();
        assert!(entry.contains(wanted) && entry.contains("Fix:") && !entry.contains("published"));
    }
}

#[test]
fn bad_usage_is_explained() {
    for (arguments, message) in [
        ("solve --rules manhatan", "the nearest is `manhattan`"),
        ("rules manhatan", "the nearest is `manhattan`"),
        ("solve --rules limt=5", "the nearest is `limit`"),
        ("solve --rules limit=soon", "`fairytale rules limit` lists its values"),
        ("solve --rules stops-at-99,runs-to-101", "contradict each other"),
        ("solve --rules published --max-steps 5", "leave out --max-steps"),
        ("solve --max-steps -1", "or `none`"),
        ("solve missing.in", "cannot read missing.in"),
        ("solve src", "cannot read src"),
        ("validate src", "cannot read src"),
        ("solve \x1b[2J.in", r"cannot read \u{1b}[2J.in"),
    ] {
        assert_eq!(fairytale(arguments).run().fails(2, message).out, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    for arguments in [
        "solve examples/sample.in",
        "validate examples/sample.in",
        "trace examples/sample.in",
        "generate --seed 1",
        "rules",
        "completions bash",
        "--help",
    ] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        fairytale(arguments).stdout(full).run().fails(2, "cannot write");
    }
}

#[test]
fn a_setting_that_is_no_mistake_is_called_the_true_rule() {
    for setting in ["limit=100", "ties=EWNS", "turn=WSNE"] {
        fairytale("solve --rules").with(setting).fails(2, "is the true rule");
    }
    fairytale("solve --rules limit=999").run().fails(2, "does not take the value");
}
