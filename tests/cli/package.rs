use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use fairytale::Test;

use crate::support::{Ran, Run, built, fairytale, files_in, read};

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
            "title time_limit memory_limit description input output sample_input sample_output {tests}hint source solution"
        )
    );
    let limit = |at: usize| (fields[at].text().unwrap(), fields[at].attribute("unit").unwrap());
    assert_eq!([limit(1), limit(2)], [("1", "s"), ("64", "mb")]);
    for (pair, test) in fields[8..].chunks(2).zip(SUITE.iter()) {
        assert_eq!([pair[0].text(), pair[1].text()], [Some(test.input()), Some(&test.answers())]);
    }
    let sample = fields[7].text().unwrap();
    assert!(
        ["Get the treasure!", "Impossible.", "Not sure."]
            .iter()
            .all(|answer| sample.contains(answer))
    );
    assert_eq!(fields.last().unwrap().text(), Some(include_str!("../../solutions/accepted.cpp")));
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
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        (file.enclosed_name().unwrap(), read_to_string(file).unwrap())
    };
    let files = tree(&unpacked);
    assert!((0..files.len()).map(entry).collect::<BTreeMap<_, _>>() == files);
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

#[test]
fn force_spares_a_folder_that_only_looks_like_a_package() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("problem.yaml"), "name: Another").unwrap();
    package("--force", folder.path()).fails(2, "did not write");
    assert_eq!(read(folder.path().join("problem.yaml")), "name: Another");
}
