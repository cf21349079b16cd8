//! Who is found to have sent what. Nothing is judged here.

use std::ffi::OsStr;
use std::fs;
use std::io::{Cursor, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;

use super::*;
use crate::source::Language;

const OURS: &[u8] = b"#include <stdio.h>\n// Get the treasure! At step 1. Not sure.\n";
const OTHER: &[u8] = b"#include <stdio.h>\n// a + b\n";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Changes a field in each entry of the zip's list.
fn with_field(mut zip: Vec<u8>, offset: usize, value: &[u8]) -> Vec<u8> {
    for at in Vec::from_iter(memchr::memmem::find_iter(&zip, b"PK\x01\x02")) {
        zip[at + offset..][..value.len()].copy_from_slice(value);
    }
    zip
}

fn folder(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn read(path: &Path, problem: Option<&str>) -> Class {
    Class::read(&[path.into()], problem, None, None).ok().expect("the problem is clear")
}

/// Each student, with the names of their submissions or the causes against them.
fn told(class: &Class) -> String {
    let student = |student: &Student| {
        let sent = student.submissions.iter().map(|one| match &one.source {
            Ok(_) => one.parts.last().unwrap().clone(),
            Err(cause) => format!("<{cause}>"),
        });
        format!("{}: {}", student.name, Vec::from_iter(sent).join(" "))
    };
    Vec::from_iter(class.students.iter().map(student)).join("; ")
}

#[test]
fn names_that_people_chose_give_the_same_students_in_a_folder_and_in_a_zip() {
    for (names, students) in [
        (
            "s10.c s2.CPP s1.c++ s3.cpp.txt readme.txt",
            "s1: s1.c++; s2: s2.CPP; s3: s3.cpp.txt; s10: s10.c",
        ),
        (
            "a.c a.py b.c c.exe 名单.docx A.pdf 202101.pdf",
            "202101: ; a.c: a.c; a.py: a.py; b: b.c; c: ",
        ),
        ("甲/hw_1_2_a.c 乙/source/repos/a/a.c 丙.c", "丙: 丙.c; 乙: a.c; 甲: hw_1_2_a.c"),
        ("A/1_AC_x_A.c A/2_y_A.c", "AC_x: 1_AC_x_A.c; y: 2_y_A.c"),
        (
            "甲/第10次.c 甲/第2次.c 乙/第十一次.c 乙/第三次.c 乙/第二次.c",
            "乙: 第二次.c 第三次.c 第十一次.c; 甲: 第2次.c 第10次.c",
        ),
        ("甲_第10次.c 甲_第2次.py 乙.c", "乙: 乙.c; 甲: 甲_第2次.py 甲_第10次.c"),
        ("第2次/甲.c 第1次/甲.c 第1次/乙.c", "乙: 乙.c; 甲: 甲.c 甲.c"),
        ("week/all/a/v10.c week/all/a/v9.c week/all/b/x.pdf week/notes.md", "a: v9.c v10.c; b: "),
        ("1班/甲.c 2班/甲.c 2班/乙/main.c", "1班/甲: 甲.c; 2班/乙: main.c; 2班/甲: 甲.c"),
        ("a/main.c a/util.c b/stdafx.cpp .git/x.c", "a: util.c main.c; b: "),
        ("2021001_甲.txt 2021002_乙.txt", "2021001_甲: 2021001_甲.txt; 2021002_乙: 2021002_乙.txt"),
        ("A/100_x_y_A.cpp A/99_x_y_A.cpp B/7_z_B.cpp", "x_y: 99_x_y_A.cpp 100_x_y_A.cpp; z: "),
        (
            "U1_P7_R0a0000000000000000000000.c U1_P7_R100000000000000000000000.pas",
            "1: U1_P7_R0a0000000000000000000000.c <it is not C, C++, Java, Python or Rust>",
        ),
        (
            "Li_1_assignsubmission_file_a.c Li_2_assignsubmission_file_a.c \
             Wu_3_assignsubmission_onlinetext/t.html",
            "Li (1): Li_1_assignsubmission_file_a.c; Li (2): Li_2_assignsubmission_file_a.c; Wu: ",
        ),
    ] {
        let content = |name: &str| match name {
            "readme.txt" => &b"Good luck."[..],
            _ if name.contains("util") || name.contains("_B.") => OTHER,
            _ => OURS,
        };
        let files = Vec::from_iter(names.split(' ').map(|name| (name, content(name))));
        assert_eq!(told(&read(folder(&files).path(), None)), students);
        let packed = folder(&[("all.zip", &zip(&files))]);
        assert_eq!(told(&read(&packed.path().join("all.zip"), None)), students, "zipped");
    }
}

#[test]
fn one_problem_is_taken_only_if_it_is_clear() {
    let export = folder(&[("s1_A.txt", OTHER), ("s2_A.txt", OTHER), ("s1_B.txt", OURS)]);
    assert_eq!(told(&read(export.path(), None)), "s1: s1_B.txt; s2: ");
    let other = read(export.path(), Some("A"));
    assert_eq!((told(&other), other.sources.len()), ("s1: s1_A.txt; s2: s2_A.txt".into(), 1));
    assert_eq!(other.left_out[&LeftOut::OtherProblem], ["s1_B.txt"]);

    fs::write(export.path().join("s2_C.txt"), OURS).unwrap();
    for wanted in [None, Some("D")] {
        let unclear = Class::read(&[export.path().into()], wanted, None, None).err().unwrap();
        assert_eq!(Vec::from_iter(unclear.problems.keys()), ["A", "B", "C"]);
    }
    let own = folder(&[("a/A.c", OURS), ("a/B.c", OURS), ("b/B.c", OURS)]);
    assert_eq!(told(&read(own.path(), Some("A"))), "a: A.c; b: ");
}

#[test]
fn a_log_is_cut_only_between_its_records() {
    let line = "-".repeat(54);
    let source = format!("/*\r\n{line}\r\n*/ int main() {{}}");
    let log = format!("a:Problem1:x\r\n{source}\r\n{line}\r\nb:Problem1:y\r\n\r\n{line}\r\n");
    for log in [log.clone(), log.replace("\r\n", "\n"), format!("\u{feff}{log}")] {
        let class =
            read(&folder(&[("logs-1.txt", log.as_bytes())]).path().join("logs-1.txt"), None);
        assert_eq!(told(&class), "a: 1:a:Problem1; b: 2:b:Problem1");
        let texts =
            Vec::from_iter(class.sources.iter().map(|source| source.text().replace('\r', "")));
        assert_eq!([texts[0].trim(), texts[1].trim()], [&source.replace('\r', ""), ""]);
    }
}

#[test]
fn only_the_line_that_hustoj_adds_is_taken_from_python() {
    let own = "# coding=utf-8\r\nprint(1)";
    let log = format!("a:Problem1:x\r\n# coding=utf-8\n{own}\r\n{}\r\n", "-".repeat(54));
    let class = read(folder(&[("logs-1.TXT", log.as_bytes())]).path(), None);
    assert_eq!((&*class.students[0].name, class.sources[0].text().trim_end()), ("a", own));
}

#[test]
fn gbk_names_are_read_and_never_become_one() {
    // The first is good UTF-8 too, if it stands alone.
    let mut packed = zip(&[("aaaa.c", OURS), ("bbbb.c", OURS), ("cccc.c", OURS)]);
    for (plain, name) in [("aaaa", "郑伟"), ("bbbb", "张三"), ("cccc", "李四")] {
        for at in Vec::from_iter(memchr::memmem::find_iter(&packed, plain)) {
            packed[at..at + 4].copy_from_slice(&encoding_rs::GBK.encode(name).0);
        }
    }
    let class = folder(&[("a.zip", &packed)]);
    assert_eq!(told(&read(class.path(), None)), "张三: 张三.c; 李四: 李四.c; 郑伟: 郑伟.c");

    let class = folder(&[("王五.c", OURS)]);
    for name in [&b"\xD5\xC5\xC8\xFD.c"[..], b"\xC0\xEE\xCB\xC4.c", b"\xFF.c", b"\x81.c"] {
        fs::write(class.path().join(OsStr::from_bytes(name)), OURS).unwrap();
    }
    let class = read(class.path(), None);
    assert!(class.students.len() == 5 && told(&class).contains("张三.c; 李四"), "{}", told(&class));
}

#[test]
fn links_are_followed_but_not_in_circles() {
    let all = folder(&[("class/a/main.c", OURS), ("elsewhere/main.c", OURS)]);
    for (target, link) in
        [("../elsewhere", "b"), ("..", "up"), ("../class/a", "../elsewhere/back"), ("../b", "a/on")]
    {
        symlink(target, all.path().join("class").join(link)).unwrap();
    }
    let class = read(&all.path().join("class"), None);
    assert_eq!(Vec::from_iter(class.students.iter().map(|student| &student.name)), ["a", "b"]);
    assert_eq!(class.left_out[&LeftOut::Circle].len(), 3);
}

#[test]
fn a_bad_archive_gets_its_cause_and_stops_nobody_else() {
    let good = zip(&[("main.c", OURS)]);
    let deep = (0..4).fold(good.clone(), |inner, _| zip(&[("a.c", OURS), ("in.zip", &inner)]));
    let (flags, method, checksum, size) = (8, 10, 16, 24);
    for (ending, bytes, cause) in [
        ("zip", good[..good.len() / 2].to_vec(), "the zip is damaged"),
        ("zip", Vec::new(), "the zip is damaged"),
        ("zip", with_field(good.clone(), checksum, b"none"), "the zip is damaged"),
        ("zip", with_field(good.clone(), size, &[1, 0, 0, 0]), "the zip is damaged"),
        ("zip", with_field(good.clone(), flags, &[1]), "the zip has a password"),
        ("zip", with_field(good.clone(), method, &[14]), "the zip uses a rare kind of compression"),
        (
            "zip",
            with_field(good.clone(), size, &[0, 0, 0, 0xF0]),
            "it unpacks to more than 2048 MB",
        ),
        ("zip", deep, "its zips are more than 4 deep"),
        ("zip", b"Rar!\x1a\x07\0".into(), "it is a .rar archive, not a zip"),
        ("7z", Vec::new(), "it is a .7z archive, not a zip"),
    ] {
        let class =
            folder(&[("all.zip", &zip(&[(&format!("a.{ending}"), &bytes), ("b.zip", &good)]))]);
        assert_eq!(told(&read(class.path(), None)), format!("a: <{cause}>; b: main.c"));
    }
}

#[test]
fn the_content_gives_a_language_to_every_labelled_program_and_to_no_report() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders =
        ["benches/repair/tuning", "benches/repair/held-out", "tests/data/students", "solutions"];
    for file in folders.iter().flat_map(|folder| root.join(folder).read_dir().unwrap()) {
        let source = Source::read(&file.unwrap().path()).unwrap();
        let [named, found] = [Language::of(&source.name), Language::by_content(&source.text())]
            .map(|language| language.map(|language| language.endings[0]));
        assert!(named == found || (named, found) == (Some("cpp"), Some("c")), "{:?}", source.name);
    }
    for name in ["README.md", "LICENSE", "examples/sample.in"] {
        assert!(Language::by_content(&fs::read_to_string(root.join(name)).unwrap()).is_none());
    }
}
