//! One build of many versions, and their runs.

use std::sync::OnceLock;
use std::time::Duration;

use super::schema::{Hosted, Schema, Side, hosted};
use crate::Test;
use crate::diagnose::judge::End;
use crate::source::language::Driver;
use crate::source::{Built, Code, Edit, Role, Trouble, pattern};
use crate::system::process::{Launch, Warden};

/// A build that fails is tried again without the changes that it blames, at most this often.
const REBUILDS: usize = 6;
/// In bytes. A longer log comes from a chase that never ends.
const LONGEST_LOG: usize = 1 << 22;
/// How much of a log is read. The drivers pass on no more.
const LOG_READ: usize = 1 << 18;

/// It holds the letters that select a version: one for each place that has alternatives.
const SETTING_VARIABLE: &str = "FAIRYTALE_SETTING";

/// What all the builds for one source share.
pub(crate) struct Workshop {
    memory_limit: u64,
    pub time_limit: Duration,
    /// From the one that the source builds with.
    standards: &'static [&'static str],
    /// Whether the lighter text of the source builds, once that is known.
    can_be_lighter: OnceLock<bool>,
}

impl Workshop {
    pub fn new(
        standards: &'static [&'static str],
        memory_limit: u64,
        time_limit: Duration,
    ) -> Self {
        Self { memory_limit, time_limit, standards, can_be_lighter: OnceLock::new() }
    }
}

/// The source with some edits.
pub(crate) struct Version<'a> {
    pub edits: Vec<Edit>,
    /// `None` if it needs a build of its own.
    pub parts: Option<Hosted<'a>>,
}

impl<'a> Version<'a> {
    pub fn new(code: &'a Code, edits: Vec<Edit>) -> Self {
        let parts = match code.language.quick.driver {
            Driver::OfTexts(_) => Some(Vec::new()),
            _ => hosted(code, &edits),
        };
        Self { edits, parts }
    }
}

pub(crate) struct Bench {
    _folder: Built,
    launch: Launch,
    has_driver: bool,
    /// What selects each version; `None` for one that does not build.
    settings: Vec<Option<String>>,
    /// What selects none.
    plain: String,
    time_limit: Duration,
}

#[derive(Default)]
pub(crate) struct Seen {
    /// `None` if the run did not come to a proper end.
    pub printed: Option<String>,
    /// What it wrote to standard error.
    pub log: String,
    pub time: Duration,
}

impl Bench {
    /// `None` if the versions do not build together, and the compiler does not say which is to blame.
    pub fn new(
        workshop: &Workshop,
        warden: &mut Warden,
        code: &Code,
        versions: &[&Version],
    ) -> Result<Option<Self>, Trouble> {
        let known = workshop.can_be_lighter.get().copied();
        let has_lighter = (code.language.quick.lighter)(&code.text).is_some();
        let is_lighter = has_lighter && known != Some(false);
        let mut bench = Self::built(workshop, warden, code, versions, is_lighter)?;
        if bench.is_some() {
            workshop.can_be_lighter.get_or_init(|| is_lighter);
        } else if is_lighter && known.is_none() {
            bench = Self::built(workshop, warden, code, versions, false)?;
            bench.iter().for_each(|_| _ = workshop.can_be_lighter.set(false));
        }
        Ok(bench)
    }

    fn built(
        workshop: &Workshop,
        warden: &mut Warden,
        code: &Code,
        versions: &[&Version],
        is_lighter: bool,
    ) -> Result<Option<Self>, Trouble> {
        let (language, quick) = (code.language, &code.language.quick);
        if let Driver::OfTexts(driver) = quick.driver {
            let built = Built::new(warden, &Code::unparsed(language, driver.into()), &[])?;
            let text = |edits: &[Edit]| Code::unparsed(language, code.text_with(edits)).copy();
            let texts = versions.iter().map(|version| Some(text(&version.edits))).collect();
            return Ok(Some(Self::of(workshop, built, quick.driver, text(&[]), texts)));
        }
        let mut parts = Vec::from_iter(versions.iter().map(|version| version.parts.as_ref()));
        let error =
            pattern(r"(?m)^\w+\.\w+:(\d+):(?:\d+:)? *(?:error|required from|note: in expansion)");
        for _ in 0..REBUILDS {
            let schema = Schema::new(code, &[&parts[..], &[None]].concat());
            let text = is_lighter.then(|| (quick.lighter)(&schema.text)).flatten();
            let whole = Code::new(
                language,
                (quick.with_switch)(language, text.unwrap_or(schema.text.clone())),
            );
            let built = Built::with(warden, &whole, workshop.standards, quick.flags)?;
            if built.errors.is_none() {
                let mut settings = schema.settings;
                let plain = settings.pop().unwrap_or_default();
                let settings =
                    settings.into_iter().zip(&parts).map(|(setting, parts)| parts.map(|_| setting));
                return Ok(Some(Self::of(
                    workshop,
                    built,
                    quick.driver,
                    plain,
                    settings.collect(),
                )));
            }
            let lines = error.captures_iter(&built.said).filter_map(|found| found[1].parse().ok());
            let mut blamed =
                Vec::from_iter(lines.flat_map(|line| schema.blamed_for(line)).copied());
            if blamed.is_empty() {
                // An error elsewhere, such as a value that is no longer set, comes from a statement that went.
                let is_shorter = |parts: &Hosted| {
                    parts.iter().any(|(host, side, text)| {
                        *side == Side::Instead
                            && (host.is(Role::Block) || text.len() < host.text().len() / 2)
                    })
                };
                blamed.extend((0..parts.len()).filter(|&at| parts[at].is_some_and(is_shorter)));
            }
            if blamed.is_empty() {
                break;
            }
            blamed.into_iter().for_each(|at| parts[at] = None);
        }
        Ok(None)
    }

    fn of(
        workshop: &Workshop,
        built: Built,
        driver: Driver,
        plain: String,
        settings: Vec<Option<String>>,
    ) -> Self {
        let mut launch = built.launch(Some(2 * workshop.memory_limit));
        launch.stderr_kept = LONGEST_LOG;
        if let Driver::Inside(start) = driver {
            start(&mut launch.command);
        }
        let (has_driver, time_limit) = (!matches!(driver, Driver::None), workshop.time_limit);
        Self { _folder: built, launch, has_driver, settings, plain, time_limit }
    }

    pub fn builds(&self, version: usize) -> bool {
        self.settings[version].is_some()
    }

    /// The run of the source with no edit.
    pub fn plain(&self, warden: &mut Warden, test: &Test) -> Result<Seen, Trouble> {
        Ok(self.run_all(warden, &[&self.plain], test, self.time_limit / 2)?.remove(0))
    }

    /// Each of these versions has to build.
    pub fn run(
        &self,
        warden: &mut Warden,
        versions: &[usize],
        test: &Test,
        limit: Duration,
    ) -> Result<Vec<Seen>, Trouble> {
        let settings = versions.iter().map(|&at| self.settings[at].as_deref().expect("it builds"));
        self.run_all(warden, &Vec::from_iter(settings), test, limit)
    }

    fn run_all(
        &self,
        warden: &mut Warden,
        settings: &[&str],
        test: &Test,
        limit: Duration,
    ) -> Result<Vec<Seen>, Trouble> {
        let (mut results, limit) = (Vec::new(), limit.min(self.time_limit));
        while let rest @ [setting, ..] = &settings[results.len()..] {
            match self.has_driver {
                true => results.extend(self.drive(warden, rest, test.input(), limit)?),
                false => {
                    let mut launch = self.launch.clone();
                    launch.environment.push((SETTING_VARIABLE.into(), setting.into()));
                    let run = warden.run(&launch, test.input(), limit)?;
                    let printed = matches!(run.end, End::Finished(_))
                        .then(|| String::from_utf8_lossy(&run.stdout).into());
                    let log =
                        String::from_utf8_lossy(&run.stderr[..run.stderr.len().min(LOG_READ)])
                            .into();
                    results.push(Seen { printed, log, time: run.time().max(run.idle) });
                }
            }
        }
        Ok(results)
    }

    /// The runs of the first settings, and at least of one.
    fn drive(
        &self,
        warden: &mut Warden,
        settings: &[&str],
        input: &str,
        limit: Duration,
    ) -> Result<Vec<Seen>, Trouble> {
        let request = format!("{}\0{input}\0{}", limit.as_secs_f64(), settings.join("\0"));
        let time = self.time_limit + limit * settings.len() as u32 / 4;
        let run = warden.run(&self.launch, &request, time)?;
        let reply = String::from_utf8_lossy(&run.stdout);
        let fields = Vec::from_iter(reply.split('\0'));
        let done = fields[..fields.len() - 1].chunks_exact(3).map(|run| {
            let time =
                run[0].parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            Seen {
                printed: time.map(|_| run[1].into()),
                log: run[2].into(),
                time: time.unwrap_or_default(),
            }
        });
        // If the driver was stopped for its output, the one that it was at gets another chance.
        let failed = (run.end != End::Flooded || done.len() == 0).then(Seen::default);
        Ok(done.chain(failed).take(settings.len()).collect())
    }
}
