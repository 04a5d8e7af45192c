//! The command line: its arguments, and one file for each subcommand.

mod arena;
mod games;
mod io;
mod odds;
mod play;
mod players;
mod review;
mod rules;
mod serve;
mod standings;

use std::path::PathBuf;

use anyhow::Context;
use battleship_engine::Level;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use etcetera::BaseStrategy;

use crate::league::League;
use crate::present::rules::level_summary;

/// Battleship at a prompt, full screen, or in a browser. With no command, it plays.
#[derive(Parser)]
#[command(name = "battleship", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
    /// The folder for saved games, if not the platform's data folder
    #[arg(long, global = true, value_name = "DIR", env = "BATTLESHIP_DATA")]
    data: Option<std::ffi::OsString>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game (the default)
    Play(play::Play),
    /// Continue an unfinished game
    Resume(play::Resume),
    /// Serve the game to browsers, to play a friend by link
    Serve(serve::Serve),
    /// Advise on a game played elsewhere: the odds of every cell, from a shot log
    Odds(odds::OddsCommand),
    /// Grade every shot of a finished game
    Review(review::Review),
    /// Show wins, points and best scores
    Standings(standings::Standings),
    /// List, add, rename, remove or link players
    #[command(subcommand)]
    Players(players::Players),
    /// List, show, remove, export or import games
    #[command(subcommand)]
    Games(games::Games),
    /// List the rule sets, or explain one
    Rules(rules::Rules),
    /// Play a computer level over the bot protocol, on standard input and output
    Bot {
        /// How well it plays
        #[arg(long, value_name = "L", value_parser = levels(), ignore_case = true, default_value_t)]
        level: Level,
    },
    /// Measure one bot's shooting, or play two against each other
    Arena(arena::ArenaArgs),
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

pub fn run() -> anyhow::Result<()> {
    let Cli {
        command,
        play,
        data,
    } = Cli::parse();
    if command.is_some() && play != play::Play::default() {
        misuse("options go after the command that they belong to");
    }
    let data = Data(data.filter(|folder| !folder.is_empty()).map(PathBuf::from));
    match command.unwrap_or(Command::Play(play)) {
        Command::Play(play) => play.run(&data),
        Command::Resume(resume) => resume.run(&data),
        Command::Serve(serve) => serve.run(&data),
        Command::Odds(odds) => odds.run(),
        Command::Review(review) => review.run(&data),
        Command::Standings(standings) => standings.run(&data),
        Command::Players(players) => players.run(&data),
        Command::Games(games) => games.run(&data),
        Command::Rules(rules) => rules.run(),
        Command::Bot { level } => {
            crate::arena::serve(level, std::io::stdin().lock(), std::io::stdout().lock())
        }
        Command::Arena(arena) => arena.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "battleship", &mut script);
            io::print([String::from_utf8_lossy(&script).trim_end()])
        }
    }
}

/// Exits as for any other wrong usage.
fn misuse(message: &str) -> ! {
    Cli::command()
        .error(clap::error::ErrorKind::ArgumentConflict, message)
        .exit()
}

fn levels() -> impl TypedValueParser<Value = Level> {
    let levels = Level::ALL
        .iter()
        .map(|&level| PossibleValue::new(level.name()).help(level_summary(level)));
    PossibleValuesParser::new(levels).try_map(|name| name.parse::<Level>())
}

/// Where the league lives, if the user said.
struct Data(Option<PathBuf>);

impl Data {
    fn folder(&self) -> anyhow::Result<PathBuf> {
        let platform = || {
            etcetera::base_strategy::choose_native_strategy()
                .map(|dirs| dirs.data_dir().join("battleship"))
        };
        self.0
            .clone()
            .map_or_else(platform, Ok)
            .context("there is no home folder to save games in: give one with --data")
    }

    fn league(&self) -> anyhow::Result<League> {
        Ok(League::open(&self.folder()?)?)
    }
}
