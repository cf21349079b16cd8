use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use fairytale::Test;

use crate::support::{Ran, Run, built, data, fairytale, files_in, read};

static SUITE: LazyLock<Vec<Test>> = LazyLock::new(|| fairytale::suite(10).unwrap());

fn package(options: &str, path: &Path) -> Ran {
    fairytale(&format!("package {options} --output")).with(path)
}

/// Each file's text, by its path within the folder.
fn tree(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::new();
    for path in files_in(folder) {
        let name = PathBuf::from(path.file_name().unwrap());
        if path.is_dir() {
            files.extend(tree(&path).into_iter().map(|(inner, text)| (name.join(inner), text)));
        } else {
            files.insert(name, read(path));
        }
    }
    files
}

#[test]
fn plain_tests_are_valid_and_fail_the_published_program() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/tests");
    package("--format plain", &path).clean();
    assert_eq!(files_in(&path).len(), 2 * SUITE.len());
    let mut failed = 0;
    for test in SUITE.iter() {
        let input = path.join(format!("{}.in", test.name()));
        let answers = read(input.with_extension("out"));
        assert_eq!(read(&input), test.input());
        fairytale("validate").with(&input).clean();
        assert_eq!(fairytale("solve").with(&input).clean(), answers);
        failed += usize::from(fairytale("solve --rules published").with(&input).clean() != answers);
    }
    assert!(failed > SUITE.len() / 2);
}

#[test]
fn the_accepted_rust_solution_is_right_in_both_editions() {
    for edition in ["2018", "2021"] {
        let program = built("solutions/accepted.rs", edition);
        for test in SUITE.iter() {
            assert_eq!(Command::new(&program).fed(test.input()).clean(), test.answers());
        }
    }
}

#[test]
fn fps_gives_back_every_test_byte_for_byte() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("problem.xml");
    package("--format fps", &path).clean();
    let text = read(path);
    let document = roxmltree::Document::parse(&text).unwrap();
    let root = document.root_element();
    assert_eq!((root.tag_name().name(), root.attribute("version")), ("fps", Some("1.2")));
    let item = root.first_element_child().unwrap();
    assert!(item.has_tag_name("item"));

    let fields: Vec<_> = item.children().filter(|node| node.is_element()).collect();
    let names: Vec<_> = fields.iter().map(|field| field.tag_name().name()).collect();
    let tests = "test_input test_output ".repeat(SUITE.len());
    assert_eq!(
        names.join(" "),
        format!(
            "title time_limit memory_limit description input output sample_input sample_output \
             {tests}hint source"
        )
    );
    let limit = |at: usize| (fields[at].text().unwrap(), fields[at].attribute("unit").unwrap());
    assert_eq!([limit(1), limit(2)], [("1", "s"), ("256", "mb")]);
    for (pair, test) in fields[8..].chunks(2).zip(SUITE.iter()) {
        assert_eq!([pair[0].text(), pair[1].text()], [Some(test.input()), Some(&test.answers())]);
    }
    let sample = fields[7].text().unwrap();
    assert!(
        ["Get the treasure!", "Impossible.", "Not sure."]
            .iter()
            .all(|answer| sample.contains(answer))
    );
    assert!(!fields.last().unwrap().text().unwrap().contains(' '));
    assert!(text.contains(include_str!("../../LICENSE")));
}

#[test]
fn fps_takes_a_language_limits_and_a_solution() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("problem.xml");
    package("--format fps --time-limit 1.5", &path).fails(2, "try --time-limit 2");
    assert!(!path.exists());

    package("--format fps --language zh --time-limit 3 --memory-limit 512 --with-solution", &path)
        .clean();
    let text = read(path);
    let document = roxmltree::Document::parse(&text).unwrap();
    let field =
        |name| document.descendants().find(|node| node.has_tag_name(name)).unwrap().text().unwrap();
    assert_eq!([field("time_limit"), field("memory_limit")], ["3", "512"]);
    assert_eq!(field("solution"), include_str!("../../solutions/accepted.cpp"));
    assert!(field("input").contains("每组数据") && !field("source").contains(' '));
}

#[test]
fn numbered_holds_numbered_tests_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    package("--format numbered", folder.path().join("tests").as_ref()).clean();
    let files = (1..).zip(SUITE.iter()).flat_map(|(number, test)| {
        [("in", test.input().into()), ("out", test.answers())]
            .map(|(ending, text)| (PathBuf::from(format!("{number}.{ending}")), text))
    });
    assert!(tree(&folder.path().join("tests")) == files.collect());
    package("--format numbered --time-limit 2", &folder.path().join("more")).fails(0, "only tests");
}

#[test]
fn every_statement_of_a_package_shows_the_limits_in_force() {
    let folder = tempfile::tempdir().unwrap();
    let (english, chinese) = (["2.5 s", "512 MB"], ["2.5 秒", "512 MB"]);
    for (format, name, texts) in [
        ("legacy", "problem_statement/problem.en.tex", english),
        ("legacy", "problem_statement/problem.zh.tex", chinese),
        ("legacy", "problem.html", chinese),
        ("legacy", "problem.yaml", ["memory: 512\n", "license: permission\n"]),
        ("legacy", ".timelimit", ["2.5\n"; 2]),
        ("2025-09", "statement/problem.en.tex", english),
        ("2025-09", "statement/problem.zh.tex", chinese),
        ("2025-09", "problem.yaml", ["time_limit: 2.5\n", "memory: 512\n"]),
        ("2025-09", "LICENSE", ["MIT License"; 2]),
    ] {
        let options =
            format!("--format {format} --language zh --time-limit 2.5 --memory-limit 512 --force");
        package(&options, &folder.path().join("fairytale")).clean();
        let text = read(folder.path().join("fairytale").join(name));
        assert!(texts.iter().all(|wanted| text.contains(wanted)), "{name}: {text}");
    }
    package("--memory-limit 64", &folder.path().join("tight")).fails(0, "Java");
}

#[test]
fn the_two_statements_have_the_same_steps_code_and_samples() {
    let [english, chinese] = ["", "--language zh"]
        .map(|options| fairytale(&format!("statement {options}")).run().clean());
    assert!(english.starts_with("# Fairy tale\n\nTime limit: 1 s. Memory limit: 256 MB.\n"));
    assert!(english.contains("\n7. All marks turn") && chinese.contains("\n7. 所有标记同时转动"));
    assert!(english.contains(&format!("```\n{}```", include_str!("../../examples/sample.in"))));
    let code =
        |text: &str| text.split('`').skip(1).step_by(2).map(String::from).collect::<Vec<_>>();
    assert_eq!(code(&english), code(&chinese));
    let folder = tempfile::tempdir().unwrap();
    fairytale("statement --time-limit 2 --output").with(folder.path().join("a.md")).clean();
    assert!(read(folder.path().join("a.md")).contains("Time limit: 2 s."));
}

#[test]
#[ignore = "needs g++"]
fn each_wrong_submission_passes_the_sample_and_fails_the_suite() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fairytale");
    package("", &path).clean();
    for source in files_in(&path.join("submissions/wrong_answer")) {
        let verdict =
            |options| fairytale(&format!("check --format json {options}")).with(&source).json();
        assert_eq!(verdict("--input examples/sample.in")["verdict"], "AC", "{source:?}");
        assert_eq!(verdict("")["verdict"], "WA", "{source:?}");
    }
}

#[test]
fn an_archive_holds_the_folder_and_is_the_same_bytes_each_time() {
    let folder = tempfile::tempdir().unwrap();
    let [unpacked, first, second] =
        ["fairytale", "a.zip", "b.zip"].map(|name| folder.path().join(name));
    for path in [&unpacked, &first, &second] {
        package("--seed 3", path).clean();
    }
    assert!(fs::read(&first).unwrap() == fs::read(second).unwrap());

    let mut zip = zip::ZipArchive::new(File::open(first).unwrap()).unwrap();
    let entries = zip.len();
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        (file.enclosed_name().unwrap(), read_to_string(file).unwrap())
    };
    let files = tree(&unpacked);
    assert!((0..entries).map(entry).collect::<BTreeMap<_, _>>() == files);
    assert_eq!(files[Path::new(".timelimit")], "1\n");
    assert!(files[Path::new("problem.yaml")].contains("case_sensitive space_change_sensitive"));
    assert!(files[Path::new("problem.html")].contains("Shandong"));
    assert!(files[Path::new("problem_statement/problem.en.tex")].contains("Shandong"));
    assert_ne!(files[Path::new("data/secret/07-random-3x3.in")], SUITE[6].input());
}

#[test]
fn force_replaces_only_a_package() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fairytale");
    package("--format plain", &path).clean();
    package("", &path).fails(2, "add --force");
    package("--format 2025-09 --seed 1 --force", &path).clean();
    assert!(path.join("statement").exists() && !path.join("01-sample.in").exists());

    fs::write(path.join("data/secret/mine.in"), "1 E 0").unwrap();
    let before = tree(&path);
    package("--force", &path).fails(2, "mine.in is no part of a package");
    assert!(tree(&path) == before);
    assert_eq!(files_in(folder.path()), [path]);
}

/// Version 1 of a package is kept as its list of files, and the one file that is looked into.
#[test]
fn force_replaces_a_package_of_version_1() {
    for format in ["legacy", "2025-09", "plain"] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("fairytale");
        for name in read(data(&format!("version-1/{format}.txt"))).lines() {
            let file = path.join(name);
            let kept = fs::read(data("version-1").join(file.file_name().unwrap()));
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, kept.unwrap_or_default()).unwrap();
        }
        package("--format numbered --force", &path).clean();
        package("--force", &path).clean();
        assert!(path.join("LICENSE").exists() && !path.join("1.in").exists());
    }
}

#[test]
fn force_spares_a_folder_that_only_looks_like_a_package() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("problem.yaml"), "name: Another").unwrap();
    package("--force", folder.path()).fails(2, "did not write");
    assert_eq!(read(folder.path().join("problem.yaml")), "name: Another");
}

#[test]
fn the_program_never_replaces_itself() {
    let (folder, program) = (
        tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(),
        env!("CARGO_BIN_EXE_fairytale"),
    );
    let own = folder.path().join("fairytale");
    fs::hard_link(program, &own).unwrap();
    for command in ["package", "package --force", "statement"] {
        fairytale(&format!("{command} --output")).with(&own).fails(2, "this program itself");
    }
    assert_eq!(own.metadata().unwrap().len(), fs::metadata(program).unwrap().len());
}
