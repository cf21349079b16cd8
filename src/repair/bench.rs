//! Builds changes quickly, and runs each on an input. This only sifts: it proves nothing.

use std::fs;
use std::sync::OnceLock;
use std::time::Duration;

use super::schema::{Hosted, SETTING_VARIABLE, Schema};
use super::watch::LONGEST_LOG;
use crate::diagnose::judge::End;
use crate::source::{Built, Code, Edit, Family, Node, Role, Trouble, pattern};
use crate::system::files::{Scratch, undisturbed};
use crate::system::process::{Launch, Warden};

/// A change may take this many times as long as the source does, and this much more.
const SLOWDOWN: u32 = 4;
const SLACK: Duration = Duration::from_millis(25);

/// A build that fails is tried again without the changes that it blames, at most this often.
const REBUILDS: usize = 8;

/// How much of a log is read. The drivers pass on no more.
const LOG_READ: usize = 1 << 16;

const C_SWITCH: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
    static int z_(int host) \
    { static const char *all; static char log[1 << 14]; if (!all) \
    { all = getenv(\"FAIRYTALE_SETTING\"); setvbuf(stderr, log, _IOFBF, sizeof log); } \
    return all[host] - '0'; }\n";
const RUST_SWITCH: &str = "\nfn z_(host: usize) -> u8 { static ALL: std::sync::OnceLock<String> = std::sync::OnceLock::new(); \
    ALL.get_or_init(|| std::env::var(\"FAIRYTALE_SETTING\").unwrap()).as_bytes()[host] - b'0' }\n";

/// What all the builds for one source share.
pub(super) struct Workshop {
    scratch: Scratch,
    pub memory_limit: u64,
    pub time_limit: Duration,
    /// From the one that the source builds with.
    standards: &'static [&'static str],
    flags: OnceLock<Vec<String>>,
}

impl Workshop {
    pub fn new(
        standards: &'static [&'static str],
        memory_limit: u64,
        time_limit: Duration,
    ) -> Result<Self, Trouble> {
        Ok(Self {
            scratch: Scratch::temporary().map_err(Trouble::scratch)?,
            memory_limit,
            time_limit,
            standards,
            flags: OnceLock::new(),
        })
    }

    /// For a quick build. The first call for C++ compiles the source's headers, which take longest.
    pub fn flags(&self, warden: &mut Warden, code: &Code) -> Vec<&str> {
        let flags = self.flags.get_or_init(|| match code.language.family {
            Family::C | Family::Cpp => {
                let header = self.scratch.path().join("shared.h");
                let text = code.headers() + C_SWITCH;
                // Scratch folders lie side by side, and the path to them may not be ASCII.
                let folder =
                    header.parent().and_then(|folder| folder.file_name()).unwrap_or_default();
                let path = format!("../{}/shared.h", folder.display());
                if undisturbed(|| fs::write(&header, &text)).is_ok()
                    && code.language.family == Family::Cpp
                {
                    // Without it, builds are only slower.
                    Built::header(warden, code.language, self.standards, &header).ok();
                }
                ["-O0", "-w", "-fmax-errors=0", "-include", &path].map(String::from).into()
            }
            Family::Java => {
                // Its errors are read below.
                ["-J-Duser.language=en", "-Xmaxerrs", "100000", "-XDstringConcat=inline"]
                    .map(String::from)
                    .into()
            }
            Family::Rust => ["-Copt-level=0", "-Cdebug-assertions=off", "--error-format=short"]
                .map(String::from)
                .into(),
            Family::Python => Vec::new(),
        });
        flags.iter().map(String::as_str).collect()
    }
}

pub(super) struct Bench {
    _folder: Built,
    launch: Launch,
    has_driver: bool,
    /// What selects each change; `None` for one that does not build.
    settings: Vec<Option<String>>,
    /// What selects none.
    plain: String,
    time_limit: Duration,
}

/// What a run printed, if it came to a proper end.
pub(super) type Printed = Option<String>;

#[derive(Default)]
pub(super) struct Seen {
    pub printed: Printed,
    /// What it wrote to standard error.
    pub log: String,
    time: Duration,
}

impl Bench {
    /// For Python, which needs no build: each program is a whole text.
    pub fn of_texts(
        workshop: &Workshop,
        warden: &mut Warden,
        code: &Code,
        texts: Vec<String>,
    ) -> Result<Self, Trouble> {
        let built = Built::new(
            warden,
            &Code::unparsed(code.language, include_str!("drivers/driver.py").into()),
            &[],
        )?;
        Ok(Self::new(
            workshop,
            built,
            code.text.clone(),
            texts.into_iter().map(Some).collect(),
            Family::Python,
        ))
    }

    /// `None` if not even the source builds in this way.
    pub fn of_schema(
        workshop: &Workshop,
        warden: &mut Warden,
        code: &Code,
        changes: &[&Hosted],
    ) -> Result<Option<Self>, Trouble> {
        let (family, flags) = (code.language.family, workshop.flags(warden, code));
        let mut changes = Vec::from_iter(changes.iter().copied().map(Some));
        let error =
            pattern(r"(?m)^\w+\.\w+:(\d+):(?:\d+:)? *(?:error|required from|note: in expansion)");
        for _ in 0..REBUILDS {
            let schema =
                Schema::new(code, &changes.iter().copied().chain([None]).collect::<Vec<_>>());
            let whole = match family {
                Family::Java => with_driver(&Code::new(code.language, schema.text.clone())),
                Family::Rust => Code::unparsed(code.language, schema.text.clone() + RUST_SWITCH),
                _ => Code::unparsed(code.language, schema.text.clone()),
            };
            let built = Built::with(
                warden,
                &whole,
                workshop.standards,
                &flags,
                Some(workshop.scratch.path()),
            )?;
            if built.errors.is_none() {
                let mut settings = schema.settings;
                let plain = settings.pop().unwrap_or_default();
                let settings = settings
                    .into_iter()
                    .zip(&changes)
                    .map(|(setting, change)| change.map(|_| setting));
                return Ok(Some(Self::new(workshop, built, plain, settings.collect(), family)));
            }
            let lines = error.captures_iter(&built.said).filter_map(|found| found[1].parse().ok());
            let mut blamed =
                Vec::from_iter(lines.flat_map(|line| schema.blamed_for(line)).copied());
            if blamed.is_empty() {
                // An error elsewhere, such as a value that is no longer set, comes from a statement that went.
                let is_shorter = |parts: &Hosted| {
                    parts.iter().any(|(host, text)| {
                        host.is(Role::Block) || text.len() < host.text().len() / 2
                    })
                };
                blamed.extend((0..changes.len()).filter(|&at| changes[at].is_some_and(is_shorter)));
            }
            if blamed.is_empty() {
                break;
            }
            blamed.into_iter().for_each(|at| changes[at] = None);
        }
        Ok(None)
    }

    fn new(
        workshop: &Workshop,
        built: Built,
        plain: String,
        settings: Vec<Option<String>>,
        family: Family,
    ) -> Self {
        let mut launch = built.launch(Some(2 * workshop.memory_limit));
        launch.stderr_kept = LONGEST_LOG;
        if family == Family::Java
            && let Some(main) = launch.command.pop()
        {
            let package = main
                .to_string_lossy()
                .rsplit_once('.')
                .map_or(String::new(), |(package, _)| format!("{package}."));
            launch.command.extend([format!("{package}Driver_").into(), main]);
        }
        let has_driver = matches!(family, Family::Java | Family::Python);
        Self {
            _folder: built,
            launch,
            has_driver,
            settings,
            plain,
            time_limit: workshop.time_limit,
        }
    }

    pub fn builds(&self, change: usize) -> bool {
        self.settings[change].is_some()
    }

    /// What the source prints as it is, and what it prints with each of these changes.
    pub fn run(
        &self,
        warden: &mut Warden,
        changes: &[usize],
        input: &str,
    ) -> Result<(Seen, Vec<Seen>), Trouble> {
        if changes.is_empty() {
            return Ok(Default::default());
        }
        let plain = self.run_all(warden, &[&self.plain], input, self.time_limit / 2)?.remove(0);
        // A source that fails gives no measure, so the length of the input does.
        let usual = if plain.printed.is_some() {
            plain.time
        } else {
            Duration::from_micros(10) * input.len() as u32
        };
        let settings = Vec::from_iter(
            changes.iter().map(|&at| self.settings[at].as_deref().unwrap_or(&self.plain)),
        );
        let runs = self.run_all(
            warden,
            &settings,
            input,
            (SLOWDOWN * usual + SLACK).min(self.time_limit),
        )?;
        Ok((plain, runs))
    }

    fn run_all(
        &self,
        warden: &mut Warden,
        settings: &[&str],
        input: &str,
        limit: Duration,
    ) -> Result<Vec<Seen>, Trouble> {
        let mut results = Vec::new();
        while let rest @ [setting, ..] = &settings[results.len()..] {
            if !self.has_driver {
                let mut launch = self.launch.clone();
                launch.environment.push((SETTING_VARIABLE.into(), setting.into()));
                let run = warden.run(&launch, input, limit)?;
                let printed = matches!(run.end, End::Finished(_))
                    .then(|| String::from_utf8_lossy(&run.stdout).into());
                let log = String::from_utf8_lossy(&run.stderr).chars().take(LOG_READ).collect();
                results.push(Seen { printed, log, time: run.time().max(run.idle) });
                continue;
            }
            let request = format!("{}\0{input}\0{}", limit.as_secs_f64(), rest.join("\0"));
            let run = warden.run(
                &self.launch,
                &request,
                self.time_limit + limit * rest.len() as u32 / 4,
            )?;
            let reply = String::from_utf8_lossy(&run.stdout);
            let fields = Vec::from_iter(reply.split('\0'));
            let done = fields[..fields.len() - 1].chunks_exact(3).take(rest.len()).map(|run| {
                let time = run[0]
                    .parse()
                    .ok()
                    .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
                let printed = time.map(|_| run[1].into());
                Seen { printed, log: run[2].into(), time: time.unwrap_or_default() }
            });
            let count = rest.len().min(done.len() + 1);
            // If the driver was stopped, the one that it was at has failed.
            results.extend(done.chain([Seen::default()]).take(count));
        }
        Ok(results)
    }
}

/// Java cannot stop a thread, so each loop asks for the time. And one alternative must not make the
/// compiler doubt that a variable is set, or that a method returns.
fn with_driver(code: &Code) -> Code {
    let at = |place: usize, text: &str| Edit { span: place..place, text: text.into() };
    let bodies = code.all(Role::Loop).filter_map(|node| node.body());
    let ticks = bodies.flat_map(|body| {
        [at(body.span().start, "{ Driver_.Hooks.tick(); "), at(body.span().end, " }")]
    });
    let methods = code
        .all(Role::Function)
        .filter(|method| method.field("type").is_some_and(|kind| kind.text() != "void"));
    let ends = methods.filter_map(|method| method.body()).flat_map(|body| {
        [at(body.span().start, "{ if (true) "), at(body.span().end, " throw new Error(); }")]
    });
    let first_value = |name: Node| {
        let kind = name
            .parent()
            .filter(|owner| {
                owner.kind() == "local_variable_declaration" && !owner.text().starts_with("final")
            })?
            .field("type")?;
        let value = match kind.kind() {
            "boolean_type" => " = false",
            "integral_type" | "floating_point_type" if name.field("dimensions").is_none() => " = 0",
            _ => " = null",
        };
        (name.place() == "declarator" && name.field("value").is_none())
            .then(|| at(name.span().end, value))
    };
    let text = code
        .text_with(&Vec::from_iter(
            ticks.chain(ends).chain(code.root().nodes().filter_map(first_value)),
        ))
        .replace("System.exit(", "Driver_.Hooks.exit(");
    Code::new(code.language, text + include_str!("drivers/Driver.java"))
}
