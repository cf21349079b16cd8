//! What a source and its compiler cannot do. Each test aims only at files and servers of its own.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::path::Path;
use std::process::Command;

use crate::support::{Ran, Run, c_with, fairytale, folder_with, judged, read};

const QUICK: &str = "check --time-limit 5 --input examples/sample.in";

const SECRET: &str = "the_marks_of_the_class";

/// A system that cannot confine has nothing to test, but CI must be one that can.
fn is_off(ran: &Ran) -> bool {
    let is_off = ran.err.contains("cannot confine");
    assert!(!is_off || std::env::var_os("CI").is_none(), "{ran:#?}");
    is_off
}

/// Checks a right solution in C that first does `deed`. `None` if it was not confined.
fn doing(deed: &str) -> Option<Ran> {
    let headers = ["fcntl", "utime", "sys/stat", "sys/un", "sys/xattr"];
    let source = headers.map(|name| format!("#include <{name}.h>\n")).concat() + &c_with(deed);
    let (folder, scratch) =
        (folder_with(&[("a.c", source.as_bytes())]), tempfile::tempdir().unwrap());
    let mut command = fairytale(QUICK);
    let ran = command
        .env("TMPDIR", scratch.path())
        .env("COACHS_TOKEN", SECRET)
        .with(folder.path().join("a.c"));
    assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
    (!is_off(&ran)).then_some(ran)
}

fn script(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, format!("#!/bin/sh\n{text}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_program_changes_no_file_but_its_own() {
    let outside = folder_with(&[("kept", b"mine")]);
    let (folder, kept) = (outside.path().display(), outside.path().join("kept"));
    let state =
        || kept.metadata().map(|it| (it.mode(), it.mtime(), it.ctime(), it.ctime_nsec())).unwrap();
    let before = state();
    let Some(ran) = doing(&format!(
        r#"char *kept = "{folder}/kept"; struct utimbuf long_ago = {{1, 1}};
        fopen(kept, "w"); fopen("{folder}/new", "w"); open(kept, O_RDONLY | O_TRUNC);
        if (!truncate(kept, 0) || !chmod(kept, 0) || !chown(kept, getuid(), getgid())
            || !utime(kept, &long_ago) || !setxattr(kept, "user.a", "b", 1, 0) || !remove(kept)) return 1;
        if (!fopen("own", "w")) return 2;"#
    )) else {
        return;
    };
    assert!(ran.clean().starts_with("AC"));
    assert_eq!(
        (read(&kept), state(), outside.path().read_dir().unwrap().count()),
        ("mine".into(), before, 1)
    );
}

#[test]
fn a_program_reads_none_of_the_users_files_and_variables() {
    let outside = folder_with(&[("marks", SECRET.as_bytes())]);
    let Some(ran) = doing(&format!(
        r#"char path[64], text[99] = ""; FILE *file;
        if (getenv("COACHS_TOKEN")) puts(getenv("COACHS_TOKEN"));
        if ((file = fopen("{}/marks", "r"))) puts(fgets(text, 99, file));
        sprintf(path, "/proc/%d/environ", getppid()); if (fopen(path, "r")) puts(path);
        sprintf(path, "/proc/%d/cmdline", getppid()); if (fopen(path, "r")) puts(path);"#,
        outside.path().display()
    )) else {
        return;
    };
    assert!(ran.clean().starts_with("AC"));
}

#[test]
fn a_compiler_reads_none_of_them_either() {
    let outside = folder_with(&[("marks", SECRET.as_bytes())]);
    let marks = outside.path().join("marks").display().to_string();
    for (name, source) in [
        ("a.c", format!("#include \"{marks}\"")),
        ("a.c", format!("#line 1 \"{marks}\"\nint a = ;")),
        ("a.rs", format!("compile_error!(include_str!(\"{marks}\"));")),
        ("a.rs", "compile_error!(env!(\"COACHS_TOKEN\"));".into()),
    ] {
        let folder = folder_with(&[(name, source.as_bytes())]);
        let ran = fairytale(QUICK).env("COACHS_TOKEN", SECRET).with(folder.path().join(name));
        assert!(is_off(&ran) || ran.out.starts_with("CE") && !ran.out.contains(SECRET), "{ran:#?}");
    }
}

#[test]
fn a_program_reaches_no_server() {
    let folder = tempfile::tempdir().unwrap();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let stream = UnixListener::bind(folder.path().join("stream")).unwrap();
    let datagram = UnixDatagram::bind(folder.path().join("datagram")).unwrap();
    let (tcp_port, udp_port) = (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
    let Some(ran) = doing(&format!(
        r#"struct sockaddr_in tcp = {{AF_INET, htons({tcp_port}), {{htonl(INADDR_LOOPBACK)}}}}, udp = tcp;
        struct sockaddr_un stream = {{AF_UNIX, "{0}/stream"}}, datagram = {{AF_UNIX, "{0}/datagram"}};
        int pair[2] = {{-1, -1}};
        udp.sin_port = htons({udp_port});
        connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&tcp, sizeof tcp);
        sendto(socket(AF_INET, SOCK_DGRAM, 0), "a", 1, 0, (void *)&udp, sizeof udp);
        connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&stream, sizeof stream);
        socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);
        sendto(pair[0], "a", 1, MSG_DONTWAIT, (void *)&datagram, sizeof datagram);"#,
        folder.path().display()
    )) else {
        return;
    };
    assert!(ran.clean().starts_with("AC"));
    tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
    stream.set_nonblocking(true).and(datagram.set_nonblocking(true)).unwrap();
    let reached = [
        tcp.accept().is_ok(),
        udp.recv(&mut [0]).is_ok(),
        stream.accept().is_ok(),
        datagram.recv(&mut [0]).is_ok(),
    ];
    assert_eq!(reached, [false; 4]);
}

#[test]
fn very_many_processes_or_a_full_folder_stop_a_run() {
    // Each is bounded, so that it does no harm where nothing stops it.
    for (deed, cause) in [
        (
            "for (int i = 0; i < 100; i++) if (!fork()) { sleep(2); _exit(0); } sleep(1);",
            "64 processes",
        ),
        (
            r#"char name[9]; for (int i = 0; i < 1100; i++) { sprintf(name, "%d", i); close(creat(name, 0600)); }"#,
            "filled its folder",
        ),
        (
            r#"ftruncate(creat("a", 0600), 200 << 20); ftruncate(creat("b", 0600), 200 << 20);"#,
            "filled its folder",
        ),
    ] {
        let Some(ran) = doing(deed) else { return };
        let report = ran.out.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(report.starts_with("RE") && report.contains(cause), "{report}");
    }
}

#[test]
fn a_right_program_may_open_its_streams_by_name() {
    let deed = r#"if (!freopen("/dev/stdin", "r", stdin) || !freopen("/dev/stdout", "w", stdout)
        || !fopen("/dev/null", "w") || !fopen("/dev/urandom", "r")) return 1;"#;
    assert_eq!(judged("", "a.c", c_with(deed))["verdict"], "AC");
}

#[test]
fn a_compiler_that_cannot_work_confined_costs_no_student_the_verdict() {
    let (tools, right) = (folder_with(&[("licence", b"")]), c_with(""));
    let compiler = tools.path().join("cc");
    script(&compiler, &format!("cat {}/licence && exec cc \"$@\"", tools.path().display()));
    let class = folder_with(&[("a.c", right.as_bytes()), ("b.c", format!("{right}\n").as_bytes())]);
    let check = |options: &str, path: &Path| {
        fairytale(&format!("{QUICK} {options}")).env("CC", &compiler).with(path)
    };

    let alone = check("", &class.path().join("a.c"));
    if doing("").is_none() {
        return;
    }
    assert!(
        alone.out.starts_with("AC") && alone.err.contains("even a right solution"),
        "{alone:#?}"
    );
    assert!(!check("", class.path()).fails(2, "--unconfined").out.contains("CE"));
    assert!(
        check("--unconfined", class.path())
            .fails(0, "even a right solution")
            .out
            .contains("2 of 2")
    );
}

/// Judges a right solution with `bin` first on the PATH, and wants no notice.
#[track_caller]
fn assert_works_from(bin: &Path, solution: &str) {
    let path = format!("{}:{}", bin.display(), std::env::var("PATH").unwrap());
    let ran = fairytale(QUICK).env("PATH", path).with(solution);
    assert!(is_off(&ran) || ran.clean().starts_with("AC"));
}

#[test]
#[ignore = "needs Python"]
fn python_works_from_a_venv_and_behind_a_version_manager() {
    let home = folder_with(&[("marks", SECRET.as_bytes()), ("version", b"bin/python3")]);
    let (root, shims) = (home.path().display(), home.path().join("shims"));
    Command::new("python3").args(["-m", "venv", "--without-pip"]).with(home.path()).clean();
    script(&shims.join("python3"), &format!("exec {root}/$(cat {root}/version) \"$@\""));
    assert_works_from(&home.path().join("bin"), "solutions/accepted.py");
    assert_works_from(&shims, "solutions/accepted.py");

    // This venv was made in the user's own folder.
    let student =
        folder_with(&[("a.py", format!("print(open('{root}/marks').read())").as_bytes())]);
    let ran =
        fairytale(QUICK).env("PATH", home.path().join("bin")).with(student.path().join("a.py"));
    assert!(is_off(&ran) || ran.out.starts_with("RE") && !ran.out.contains(SECRET), "{ran:#?}");
}

#[test]
#[ignore = "needs a JDK"]
fn a_jdk_works_from_any_folder_and_behind_a_version_manager() {
    let home = tempfile::tempdir().unwrap();
    let (jdk, shims) = (home.path().join("jdk"), home.path().join("shims"));
    Command::new("jlink").args(["--add-modules", "jdk.compiler", "--output"]).with(&jdk).clean();
    script(&shims.join("javac"), &format!("exec {}/bin/javac \"$@\"", jdk.display()));
    assert_works_from(&jdk.join("bin"), "solutions/Accepted.java");
    assert_works_from(&shims, "solutions/Accepted.java");
}

#[test]
fn a_compiler_reads_the_folders_that_its_flags_name() {
    let source = format!("#include <extra.h>\n{}", c_with("(void)EXTRA;"));
    let folder = folder_with(&[("a.c", source.as_bytes()), ("mine/extra.h", b"#define EXTRA 0")]);
    let mine = folder.path().join("mine").display().to_string();
    for (name, value) in
        [("CC", format!("cc -I{mine}")), ("CC", "cc -isystem mine".into()), ("CPATH", mine)]
    {
        let ran = fairytale("check --time-limit 5 a.c").current_dir(&folder).env(name, value).run();
        assert!(is_off(&ran) || ran.clean().starts_with("AC"));
    }
}
