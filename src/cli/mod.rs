//! The command line: its arguments, and one file for each subcommand.

mod arena;
mod backup;
mod data;
mod front_end;
mod games;
mod help;
mod import;
mod io;
mod join;
mod language;
mod odds;
mod play;
mod players;
mod positions;
mod progress;
mod review;
mod rules;
mod serve;
mod standings;
mod usage;

use std::path::PathBuf;

use anyhow::Context;
use battleship_engine::Level;
use battleship_language::{Language, t};
use battleship_protocol::messages::list;
use battleship_terminal::line::OutputMode;
use clap::{CommandFactory, Parser, Subcommand};

use self::data::DataFolder;
use self::usage::Misuse;

#[derive(Parser)]
#[command(name = "battleship", version, about = t!("help-about"))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::PlayArgs,
    #[arg(long, global = true, value_name = "DIR", env = "BATTLESHIP_DATA", help = t!("help-data"))]
    data: Option<std::ffi::OsString>,
    #[arg(long, global = true, overrides_with = "no_speech", help = t!("help-speech"))]
    speech: bool,
    #[arg(long, global = true, help = t!("help-no-speech"))]
    no_speech: bool,
    #[arg(long, global = true, value_name = "CODE", env = language::VARIABLE, help = t!("help-language", codes = list(Language::all().map(Language::code))))]
    language: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = t!("help-play"))]
    Play(play::PlayArgs),
    #[command(about = t!("help-resume"))]
    Resume(play::ResumeArgs),
    #[command(about = t!("help-daily"))]
    Daily(play::DailyArgs),
    #[command(about = t!("help-serve"))]
    Serve(serve::ServeArgs),
    #[command(about = t!("help-join"))]
    Join(join::JoinArgs),
    #[command(about = t!("help-odds"))]
    Odds(odds::OddsArgs),
    #[command(about = t!("help-review"))]
    Review(review::ReviewArgs),
    #[command(about = t!("help-progress"))]
    Progress(progress::ProgressArgs),
    #[command(about = t!("help-standings"))]
    Standings(standings::StandingsArgs),
    #[command(about = t!("help-players"))]
    #[command(subcommand)]
    Players(players::PlayersCommand),
    #[command(about = t!("help-games"))]
    #[command(subcommand)]
    Games(games::GamesCommand),
    #[command(about = t!("help-backup"))]
    Backup {
        #[arg(help = t!("help-backup-file"))]
        file: PathBuf,
    },
    #[command(about = t!("help-restore"))]
    Restore {
        #[arg(help = t!("help-restore-file"))]
        file: PathBuf,
    },
    #[command(about = t!("help-rules"))]
    Rules(rules::RulesArgs),
    #[command(about = t!("help-bot"))]
    Bot {
        #[arg(long, value_name = "L", value_parser = usage::levels(), ignore_case = true, default_value_t, help = t!("help-bot-level"))]
        level: Level,
    },
    #[command(about = t!("help-arena"))]
    Arena(arena::ArenaArgs),
    #[command(about = t!("help-completions"))]
    Completions {
        #[arg(help = t!("help-completions-shell"))]
        shell: clap_complete::Shell,
    },
    /// Write the man pages, for a package
    #[command(hide = true)]
    ManPages {
        /// The folder to write them in
        folder: PathBuf,
    },
}

pub fn run() -> anyhow::Result<()> {
    let cli = Cli::try_parse().unwrap_or_else(|_| {
        language::adopt_for_unparsed_arguments();
        help::exit(Cli::command())
    });
    let ran = dispatch(cli);
    if let Err(error) = &ran
        && let Some(misuse) = error.downcast_ref::<Misuse>()
    {
        help::exit_for_misuse(Cli::command(), misuse);
    }
    ran
}

fn dispatch(
    Cli {
        command,
        play,
        data,
        speech,
        no_speech,
        language,
    }: Cli,
) -> anyhow::Result<()> {
    let data = DataFolder::named(data);
    let languages = language::source(language.as_deref())?;
    match command {
        Some(
            Command::Arena(_)
            | Command::Bot { .. }
            | Command::Completions { .. }
            | Command::ManPages { .. },
        ) => {}
        // These may be run because the league cannot be read.
        Some(Command::Backup { .. } | Command::Restore { .. }) => languages.given(None).adopt(),
        _ => language::adopt(languages, &data),
    }
    if command.is_some() && play != play::PlayArgs::default() {
        return Err(Misuse(t!("usage-options-first")).into());
    }
    if speech || no_speech {
        data.remember_mode(if speech {
            OutputMode::Spoken
        } else {
            OutputMode::Drawn
        });
    }
    let mode = || match (speech, no_speech) {
        (true, _) => OutputMode::Spoken,
        (_, true) => OutputMode::Drawn,
        _ => data.remembered_mode(),
    };
    match command.unwrap_or(Command::Play(play)) {
        Command::Play(play) => play.run(&data, mode(), languages),
        Command::Resume(resume) => resume.run(&data, mode(), languages),
        Command::Daily(daily) => daily.run(&data, mode(), languages),
        Command::Progress(progress) => progress.run(&data, mode()),
        Command::Serve(serve) => serve.run(&data),
        Command::Join(join) => join.run(&data, mode(), languages),
        Command::Odds(odds) => odds.run(&data, mode()),
        Command::Review(review) => review.run(&data, mode()),
        Command::Standings(standings) => standings.run(&data),
        Command::Players(players) => players.run(&data),
        Command::Games(games) => games.run(&data),
        Command::Backup { file } => backup::back_up(&data, &file),
        Command::Restore { file } => backup::restore(&data, &file),
        Command::Rules(rules) => rules.run(&data),
        Command::Bot { level } => {
            battleship_arena::serve(level, std::io::stdin().lock(), std::io::stdout().lock())
        }
        Command::Arena(arena) => arena.run(&data),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "battleship", &mut script);
            io::print([String::from_utf8_lossy(&script).trim_end()])
        }
        Command::ManPages { folder } => clap_mangen::generate_to(Cli::command(), &folder)
            .with_context(|| format!("cannot write in {}", io::shown(&folder))),
    }
}
