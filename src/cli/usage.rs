//! The parser's own words, for help and for mistakes in a command line. It has only English.

use clap::builder::StyledStr;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::language::{for_people, tr};
use super::shell::own_name;
use crate::text::{Locale, Text, visible};

/// The parser breaks lines only at spaces. This much fits beside the longest flag in 80 columns.
const HELP_COLUMNS: usize = 44;

/// Stands for a space at which the parser must not break a line.
const UNBROKEN: &str = "\u{a0}";

/// The end of a command's help. The word `fairytale` stands for the program, as it was started.
pub fn examples(lines: &[&str]) -> String {
    // A command that is broken in two does not run when it is pasted.
    let line = |line: &&str| {
        let command = line.replace("fairytale ", &format!("{} ", own_name()));
        format!("\n  {}", command.replace(' ', UNBROKEN))
    };
    tr("Examples:", "示例：").to_owned() + &String::from_iter(lines.iter().map(line))
}

pub fn rendered(help: &StyledStr) -> String {
    help.ansi().to_string().replace(UNBROKEN, " ")
}

pub fn localized(mut command: Command) -> Command {
    if for_people() == Locale::English {
        return command;
    }
    // This adds the flags for help, so that they can be reworded.
    command.build();
    in_chinese(command)
}

fn in_chinese(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about("显示总的帮助，或某个命令的帮助");
    }
    let style = *command.get_styles().get_usage();
    let template = "{usage}\n\n{all-args}{after-help}";
    command
        .help_template(format!("{{about-with-newline}}\n{style}用法：{style:#}{template}"))
        .subcommand_help_heading("命令")
        .mut_args(argument_in_chinese)
        .mut_subcommands(in_chinese)
}

fn argument_in_chinese(argument: Arg) -> Arg {
    let mut help = match argument.get_action() {
        ArgAction::Help => "显示帮助".into(),
        ArgAction::Version => "显示版本".into(),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let heading = if argument.is_positional() { "参数" } else { "选项" };
    let mut argument = argument.help_heading(heading).long_help(None);
    if argument.get_action().takes_values() {
        if let [default] = argument.get_default_values() {
            help += &format!("（默认：{}）", default.display());
        }
        let values = argument.get_possible_values();
        let lines: Option<String> = values
            .iter()
            .map(|value| Some(format!("\n{}：{}", value.get_name(), value.get_help()?)))
            .collect();
        let names = Vec::from_iter(values.iter().map(|value| value.get_name()));
        help += &lines.unwrap_or_else(|| format!("\n可选：{}", names.join("、")));
        argument = argument.hide_default_value(true).hide_possible_values(true);
    }
    argument.help(StyledStr::from(Locale::Chinese.wrapped("", &help, HELP_COLUMNS)))
}

/// A mistake in the command line, and the way on.
pub fn mistake_in_chinese(error: &clap::Error) -> (String, String) {
    let fact = |kind| error.get(kind).map(|fact| visible(fact.to_string().as_bytes()));
    let [argument, value] = [ContextKind::InvalidArg, ContextKind::InvalidValue]
        .map(|kind| fact(kind).unwrap_or_default());
    let message = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => format!("`{argument}` 缺少取值"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let cause =
                std::error::Error::source(error).and_then(|cause| cause.downcast_ref::<Text>());
            let cause =
                cause.map_or(String::new(), |cause| format!("：{}", cause.get(Locale::Chinese)));
            format!("`{argument}` 不能取值 `{value}`{cause}")
        }
        ErrorKind::UnknownArgument => format!("多余或不认识的参数 `{argument}`"),
        ErrorKind::InvalidSubcommand => {
            format!("没有 `{}` 这个命令", fact(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        ErrorKind::MissingRequiredArgument => format!("缺少必需的参数 `{argument}`"),
        ErrorKind::ArgumentConflict => match fact(ContextKind::PriorArg) {
            Some(other) if other == argument => format!("`{argument}` 只能给一次"),
            Some(other) => format!("`{argument}` 不能和 `{other}` 同时使用"),
            None => format!("`{argument}` 不能和其他参数同时使用"),
        },
        ErrorKind::InvalidUtf8 => "参数里有不是 UTF-8 的字符".into(),
        _ => "命令行有误".into(),
    };
    let near =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let values = fact(ContextKind::ValidValue).filter(|values| !values.is_empty());
    let help = [
        near.into_iter().find_map(fact).map(|near| format!("你是不是想用 `{near}`？")),
        values.map(|values| format!("可选：{values}")),
        Some("加上 --help 可以查看用法".into()),
    ];
    (message, Vec::from_iter(help.into_iter().flatten()).join("\n"))
}
