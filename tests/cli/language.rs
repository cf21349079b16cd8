//! `--language`, and the system's language.

use serde_json::Value;

use crate::english::english_in;
use crate::support::{Ran, Run, contestant, data, fairytale, files_in};

#[track_caller]
pub fn assert_chinese(text: &str) {
    assert!(!text.is_ascii(), "{text}");
    assert_eq!(english_in(text), None, "{text}");
}

/// In columns. All that we print outside ASCII is wide.
fn width(line: &str) -> usize {
    line.chars().map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum()
}

fn on_chinese_system(arguments: &str) -> std::process::Command {
    let mut command = fairytale(arguments);
    command.env("LC_ALL", "zh_CN.UTF-8");
    command
}

#[test]
fn every_help_is_chinese_and_fits_a_console() {
    for command in [
        "",
        "solve",
        "trace",
        "check",
        "fix",
        "generate",
        "statement",
        "package",
        "validate",
        "rules",
        "completions",
    ] {
        for asked in [
            format!("{command} --help --language zh"),
            format!("--language=zh {command} -h"),
            format!("--language zh help {command}"),
        ] {
            let help = fairytale(&asked).env("COLUMNS", "80").run().clean();
            assert_chinese(&help);
            assert!(help.lines().all(|line| width(line) <= 80), "{help}");
        }
    }
}

#[test]
fn mistakes_in_a_command_line_and_errors_are_chinese() {
    for (arguments, wanted) in [
        ("chek", "`check`"),
        ("solve --fromat json", "`--format`"),
        ("solve --format xml", "judge, json"),
        ("solve --format", "缺少取值"),
        ("solve a b", "`b`"),
        ("solve --rules manhatan", "`manhattan`"),
        ("solve --rules stops-at-99,runs-to-101", "互相矛盾"),
        ("solve --max-steps 1 --max-steps 2", "只能给一次"),
        ("solve missing.in", "找不到"),
        ("solve tests/data/inputs/broken/bad-mark.in", "标记"),
        ("generate --count 0", "整数"),
        ("generate --suite=yes", "`yes`"),
        ("generate --size 2 --step 50", "第 8 步"),
        ("check", "缺少"),
        ("check --got a b", "同时使用"),
        ("check -- no-such-program", "无法启动"),
        ("package --output src", "--force"),
        ("validate tests/data/inputs/ordinary/crlf.in", "LF"),
    ] {
        let Ran { code, err, .. } = fairytale(&format!("--language zh {arguments}")).run();
        assert!(
            code == fairytale(arguments).run().code && err.contains(wanted),
            "{arguments}: {err}"
        );
        assert_chinese(&err);
    }
    for folder in ["broken", "warned", "unclear"] {
        for file in files_in(&data(&format!("inputs/{folder}"))) {
            let ran = fairytale("solve --language zh").with(&file);
            assert_eq!(ran.out, fairytale("solve").with(&file).out);
            assert_chinese(ran.err.lines().next().unwrap());
        }
    }
}

#[test]
fn rules_traces_and_reports_are_chinese_and_fit_a_console() {
    let parameters =
        ["ties", "edge", "loop-field", "loop-time", "limit"].map(|name| format!("rules {name}"));
    let others = [
        "rules",
        "rules --verbose",
        "trace tests/data/cases/long.in --rules manhattan,loop-one-early",
    ];
    let texts = parameters
        .iter()
        .map(String::as_str)
        .chain(others)
        .map(|arguments| on_chinese_system(arguments).run().clean());
    let report =
        |fault| on_chinese_system("check --time-limit 20 --").arg(contestant()).with(fault).out;
    for text in
        texts.chain(["right", "north-first", "never-south-from-even-rows", "misspells"].map(report))
    {
        assert_chinese(&text);
        assert!(text.lines().all(|line| width(line) <= 80), "{text}");
    }
}

#[test]
fn columns_line_up_under_chinese_headings() {
    let column = |text: &str, sign: &str| {
        text.lines().find_map(|line| Some(width(line.split_once(sign)?.0)))
    };
    let trace = on_chinese_system("trace").fed("2 EW WN 0").clean();
    assert_eq!(column(&trace, "Saya 行走").unwrap(), column(&trace, "S 到 (2,2)").unwrap());
    assert_eq!(column(&trace, "Saya 行走").unwrap(), column(&trace, "N 到 (1,2)").unwrap());
    let report =
        on_chinese_system("check --time-limit 20 --").arg(contestant()).with("north-first").out;
    assert_eq!(column(&report, "你的输出").unwrap(), column(&report, "Impossible.").unwrap());
    let hint = crate::check::last_line_for_a_source("zh");
    assert!(
        crate::support::read("README.zh.md").contains(&format!("solution.cpp\n{report}{hint}```")),
        "{report}"
    );
}

#[test]
fn the_flag_comes_first_and_then_each_variable_that_is_set() {
    for (flag, [all, messages, lang], is_chinese) in [
        ("", ["", "", "zh_CN.GBK"], true),
        ("", ["", "zh_TW.UTF-8", "en_US"], true),
        ("", ["C", "zh_CN", "zh_CN"], false),
        ("", ["", "", ""], false),
        ("--language en", ["zh_CN"; 3], false),
    ] {
        let variables =
            [("LC_ALL", all), ("LC_MESSAGES", messages), ("LANG", lang), ("LANGUAGE", "zh")];
        let text = fairytale(&format!("rules {flag}")).envs(variables).run().clean();
        assert_eq!(!text.is_ascii(), is_chinese, "{variables:?}");
    }
    // After `--`, it is the solution's.
    assert!(fairytale("check -- no-such-program --language zh").run().err.is_ascii());
}

#[test]
fn what_programs_read_is_english_unless_the_flag_is_given() {
    for arguments in ["statement", "trace examples/sample.in --format json"] {
        assert_eq!(on_chinese_system(arguments).run().clean(), fairytale(arguments).run().clean());
        assert!(fairytale(arguments).with("--language=zh").clean().contains("宝藏"));
    }
    assert!(on_chinese_system("completions powershell").run().clean().is_ascii());
    let folder = tempfile::tempdir().unwrap();
    assert_chinese(&on_chinese_system("package --output").with(folder.path().join("p")).clean());
    assert!(!folder.path().join("p/problem_statement/problem.zh.tex").exists());

    let output = fairytale("solve --rules no-loop-check")
        .fed(fairytale("generate --suite").run().clean())
        .clean();
    let report =
        |flag| on_chinese_system(&format!("check --format json --got - {flag}")).fed(&output);
    let (english, mut chinese) = (report(""), report("--language zh").json());
    assert!(english.out.is_ascii() && english.json()["findings"][0]["code"] == "never-impossible");
    assert_chinese(chinese["findings"][0]["fix"].as_str().unwrap());
    let mut english = english.json();
    for finding in [&mut english, &mut chinese]
        .into_iter()
        .flat_map(|report| report["findings"].as_array_mut().unwrap())
    {
        ["text", "rule", "fix"].iter().for_each(|words| finding[words] = Value::Null);
    }
    assert_eq!(english, chinese);
}
