//! Help and usage errors in the current language. clap's own headings and errors are in English only.

use std::env;
use std::ffi::OsString;
use std::process;

use battleship_language::{Language, t};
use battleship_protocol::messages::{describe, list};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::usage::Misuse;

/// What clap exits with for wrong usage.
const WRONG_USAGE: i32 = 2;

/// Prints the help that the arguments ask for, or what is wrong with them.
pub fn exit(mut command: Command) -> ! {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    let is_english = Language::current() == Language::ENGLISH;
    if !is_english {
        if arguments.get(1).is_some_and(|first| first == "help") {
            arguments.remove(1);
            arguments.push("--help".into());
        }
        command = translated(with_own_flags(command));
    }
    let Err(error) = command.try_get_matches_from(arguments) else {
        unreachable!("the same arguments have just been refused");
    };
    match explanation(&error).filter(|_| !is_english) {
        Some(cause) => refuse(&cause),
        None => error.exit(),
    }
}

pub fn exit_for_misuse(mut command: Command, misuse: &Misuse) -> ! {
    if Language::current() == Language::ENGLISH {
        command.error(ErrorKind::ArgumentConflict, misuse).exit();
    }
    refuse(&misuse.0)
}

fn refuse(cause: &str) -> ! {
    let advice = t!("usage-see-help");
    battleship_text::complain(format!("battleship: {cause}\n\n{advice}"));
    process::exit(WRONG_USAGE)
}

/// `None` for help and the version, which clap treats as errors.
fn explanation(error: &clap::Error) -> Option<String> {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    Some(match error.kind() {
        ErrorKind::UnknownArgument => t!("usage-unknown-argument", argument),
        ErrorKind::InvalidSubcommand => t!(
            "usage-unknown-command",
            command = context(ContextKind::InvalidSubcommand)
        ),
        ErrorKind::MissingRequiredArgument => t!("usage-missing", argument),
        ErrorKind::InvalidValue if value.is_empty() => t!("usage-no-value", argument),
        ErrorKind::InvalidValue => t!(
            "usage-not-a-choice",
            argument,
            value,
            choices = context(ContextKind::ValidValue)
        ),
        ErrorKind::ValueValidation => t!(
            "usage-bad-value",
            argument,
            value,
            cause = describe(std::error::Error::source(error)?)
        ),
        ErrorKind::ArgumentConflict => t!(
            "usage-conflict",
            argument,
            other = context(ContextKind::PriorArg)
        ),
        _ => return None,
    })
}

fn with_own_flags(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").global(true);
    let version = Arg::new("version").short('V').long("version");
    command
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(help.action(ArgAction::HelpShort).help(t!("help-help")))
        .arg(version.action(ArgAction::Version).help(t!("help-version")))
}

fn translated(command: Command) -> Command {
    let usage = t!("help-heading-usage");
    command
        .help_template(format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(t!("help-heading-commands"))
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(argument: Arg) -> Arg {
    let heading = match argument.get_help_heading() {
        Some(own) => own.into(),
        None if argument.is_positional() => t!("help-heading-arguments"),
        None => t!("help-heading-options"),
    };
    let argument = argument.help_heading(heading);
    if !argument.get_action().takes_values() {
        return argument;
    }
    let mut help = Vec::from_iter(argument.get_help().map(ToString::to_string));
    let choices = argument.get_possible_values();
    if !choices.is_empty() {
        help.push(format!(
            "[{}]",
            list(choices.iter().map(|choice| choice.get_name()))
        ));
    }
    if let [default] = argument.get_default_values() {
        help.push(t!(
            "help-default",
            value = default.to_string_lossy().into_owned()
        ));
    }
    let argument = argument.help(help.join(" "));
    argument.hide_possible_values(true).hide_default_value(true)
}
