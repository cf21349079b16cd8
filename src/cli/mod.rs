//! The command line. Only this module prints or chooses an exit code.

mod args;
mod batch;
mod check;
mod console;
mod failure;
mod fix;
mod generate;
mod judging;
mod language;
mod output;
mod package;
mod rules;
mod shell;
mod signals;
mod solve;
mod statement;
mod trace;
mod usage;
mod validate;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use failure::Failure;

use crate::cli::language::{for_people, tr};
use crate::cli::usage::examples;
use crate::system::process;
use crate::text::Locale;

#[derive(Parser)]
#[command(about = tr(
    "The reference for the contest problem \"Fairy tale\": solve it, watch it, test a \
     solution.",
    "竞赛题 Fairy tale 的参考工具：求解、回放、检查你的代码。"
))]
#[command(
    name = "fairytale",
    bin_name = shell::own_name(),
    version,
    max_term_width = 100,
    after_help = overview()
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    // `language` has read it by now.
    #[arg(
        long = "language",
        value_name = "LANGUAGE",
        global = true,
        ignore_case = true,
        display_order = 99
    )]
    #[arg(help = tr(
        "The language to write in [default: the system's; English for JSON, packages and a \
         saved statement]",
        "输出所用的语言。默认跟随系统，但 JSON、题目包和保存的题面默认用英文"
    ))]
    _language: Option<Locale>,
}

fn overview() -> String {
    let examples = examples(&[
        "fairytale solve sample.in",
        "fairytale trace sample.in --format html --output chase.html",
        "fairytale check solution.cpp",
        "fairytale fix solution.cpp",
        "fairytale generate --size 8 --verdict not-sure",
        "fairytale statement --language zh",
        "fairytale package --output problems/fairytale",
        "fairytale validate sample.in",
        "fairytale rules",
        "fairytale completions bash",
    ]);
    let overview = text!(
        "With no command, it solves what comes on standard input.\n\n{examples}\n\nExit \
         codes: 0 done; 1 not accepted, or not found; 2 bad usage, unreadable input, or failure to run \
         or write.",
        "不给命令时，求解标准输入里的数据。\n\n{examples}\n\n返回值：0 成功；1 \
         未通过或没找到；2 用法有误，或无法读取、运行、写入。"
    );
    overview.get(for_people()).into()
}

fn parser() -> clap::Command {
    usage::localized(Cli::command())
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Check(check::Args),
    Fix(fix::Args),
    Generate(generate::Args),
    Statement(statement::Args),
    Package(package::Args),
    Validate(validate::Args),
    Rules(rules::Args),
    #[command(about = tr("Print a completion script for a shell", "输出 shell 的命令补全脚本"))]
    #[command(after_help = examples(&[
        "bash:        source <(fairytale completions bash)",
        "PowerShell:  fairytale completions powershell | Out-String | Invoke-Expression",
    ]))]
    Completions {
        #[arg(help = tr("The shell that will load the script", "脚本用于哪种 shell"))]
        shell: clap_complete::Shell,
    },
}

/// How a command that ran to its end turned out.
#[derive(Clone, Copy)]
enum Status {
    Done = 0,
    /// A solution or a file is rejected, or no such maze was found.
    No = 1,
    /// Some of the work could not be done, and the cause has been told.
    Incomplete = 2,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

/// Runs the command that this process was given.
pub fn main() -> ExitCode {
    if std::env::temp_dir().as_os_str().is_empty() {
        // An empty TMPDIR means none.
        tempfile::env::override_temp_dir("/tmp".as_ref()).ok();
    }
    if let Some(code) = process::serve_if_asked() {
        return code;
    }
    let has_own_window = shell::has_own_window();
    // Rewording the parser takes longer than solving a small input, so it waits until it is needed.
    let parsed = Cli::try_parse_from(shell::arguments())
        .or_else(|_| Cli::from_arg_matches(&parser().try_get_matches_from(shell::arguments())?));
    let result = match parsed {
        Ok(cli) => run(cli.command),
        Err(error) if error.use_stderr() => Err(Failure::Usage(error)),
        Err(help) => print_help(&help.render()),
    };
    let code = match result {
        Ok(status) => ExitCode::from(status as u8),
        Err(failure) if failure.is_closed_pipe() => ExitCode::SUCCESS,
        Err(failure) => {
            failure.report();
            ExitCode::from(2)
        }
    };
    if has_own_window {
        console::hold_window();
    }
    code
}

fn run(command: Option<Command>) -> Result<Status, Failure> {
    match command {
        None if io::stdin().is_terminal() => print_help(&parser().render_help()),
        None => solve::Args::parse_from(["solve"]).run(),
        Some(Command::Solve(args)) => args.run(),
        Some(Command::Trace(args)) => args.run(),
        Some(Command::Check(args)) => args.run(),
        Some(Command::Fix(args)) => args.run(),
        Some(Command::Statement(args)) => args.run(),
        Some(Command::Package(args)) => args.run(),
        Some(Command::Validate(args)) => args.run(),
        Some(Command::Rules(args)) => args.run(),
        Some(Command::Generate(args)) => args.run(),
        Some(Command::Completions { shell }) => {
            // The script holds the help, and PowerShell would read Chinese in another encoding.
            language::ignore_the_system();
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "fairytale", &mut script);
            console::print(&String::from_utf8_lossy(&script))?;
            Ok(Status::Done)
        }
    }
}

fn print_help(help: &clap::builder::StyledStr) -> Result<Status, Failure> {
    console::print(&usage::rendered(help)).map(|()| Status::Done)
}
