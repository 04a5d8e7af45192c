//! `battleship arena`.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use battleship_arena::{Contest, ContestFormat, ContestReport, Entrant, FleetKind, Python};
use battleship_rules::{Dice, RuleSet};
use clap::value_parser;

use super::data::DataFolder;
use super::io;
use super::usage::Misuse;

const MOST_BOTS: usize = 200;
const GAMES: RangeInclusive<u64> = 1..=10_000_000;
/// From a millisecond to a day.
const TIMEOUT_SECONDS: RangeInclusive<f64> = 0.001..=86_400.0;

/// Unless it is given, a game's time is this, or so many moves' if that is more.
const GAME_TIME: Duration = Duration::from_secs(30);
const MOVES_OF_GAME_TIME: u32 = 6;
/// A report that is given no folder of records has one of its own, with so many games of each pairing.
const REPORT_RECORDS: &str = "games";
const REPORT_RECORDED_GAMES: u64 = 10;

#[derive(clap::Args)]
pub struct ArenaArgs {
    /// A folder of bots, a .py file, a command line in quotes, a level, or a yardstick (density, likeliest, student or scholar). Three or more all play each other
    #[arg(value_name = "FOLDER|[NAME=]BOT", num_args = 1..=MOST_BOTS, required = true, action = clap::ArgAction::Set)]
    bots: Vec<Entrant>,
    /// A rule set's name, built in or your own, or a rule file
    #[arg(long, value_name = "R", default_value = "classic")]
    rules: PathBuf,
    /// How many games to play, for each pairing
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(GAMES))]
    games: u64,
    /// The fleets of a trial [default: uniform]
    #[arg(long, value_name = "KIND")]
    fleets: Option<FleetKind>,
    /// Have the bots shoot at the same fleets, and compare their shots
    #[arg(long)]
    paired: bool,
    /// Make the sides strangers again every N games
    #[arg(long = "match", value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(GAMES))]
    match_length: u64,
    /// The limit for an outside bot's move; its first has 5 seconds more
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// The limit for all of an outside bot's moves in one game [default: 30, or 6 times --timeout if that is more]
    #[arg(long, value_name = "N", value_parser = seconds)]
    game_seconds: Option<Duration>,
    /// The command line that runs .py files [default: python3, or python on Windows]
    #[arg(long, value_name = "COMMAND")]
    python: Option<Python>,
    /// Write a row for each game in this new file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write pages to hand out in this folder: the ranking, and one for each bot
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Keep each game's messages and each bot's standard error in this folder, which must hold no earlier run
    #[arg(long, value_name = "DIR")]
    log: Option<PathBuf>,
    /// Keep each game in this folder, as a record that review reads. The folder must hold no earlier run
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Makes the run repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    if let Ok(seconds) = text.parse()
        && TIMEOUT_SECONDS.contains(&seconds)
    {
        return Ok(Duration::from_secs_f64(seconds));
    }
    let (least, most) = TIMEOUT_SECONDS.into_inner();
    Err(format!("give a number of seconds from {least} to {most}"))
}

impl ArenaArgs {
    pub fn run(mut self, data: &DataFolder) -> Result<()> {
        let rules = data.rule_set(&self.rules)?;
        self.bots = battleship_arena::with_submissions(self.bots)?;
        if let Some(python) = &self.python {
            self.bots.iter_mut().for_each(|bot| bot.use_python(python));
        }
        let format = self.format(&rules)?;
        let seed = match self.seed {
            Some(seed) => seed,
            // The report gives the seed back, so it is one that any JSON reader holds exactly.
            None => Dice::new(getrandom::u64()?).seed(),
        };
        let mut contest = Contest {
            entrants: self.bots,
            format,
            rules,
            fleets: self.fleets.unwrap_or(FleetKind::Uniform),
            games: self.games,
            match_length: self.match_length,
            timeout: self.timeout,
            game_time: self
                .game_seconds
                .unwrap_or(GAME_TIME.max(MOVES_OF_GAME_TIME * self.timeout)),
            log: self.log,
            records: self.records,
            recorded_games: self.games,
            csv: self.csv,
            report: self.report,
            seed,
            threads: self.threads.map(NonZero::from),
        };
        prepare(&mut contest)?;
        if let Some(played) = battleship_arena::run(&contest)? {
            let report = ContestReport::new(&contest, &played);
            // The files come first, since printing fails once a pipe is closed.
            let csv = contest
                .csv
                .as_ref()
                .map(|file| battleship_arena::write_csv(file, &contest, &played));
            let pages = contest
                .report
                .as_ref()
                .map(|folder| battleship_arena::write_pages(folder, &contest, &played, &report));
            for warning in report.warnings() {
                battleship_text::complain(warning);
            }
            if self.json {
                io::print_json(&report)?;
            } else {
                io::print(report.lines())?;
            }
            csv.transpose()?;
            pages.transpose()?;
        } else {
            battleship_text::complain("Interrupted before every bot had played.");
        }
        match battleship_arena::interruption() {
            Some(status) => std::process::exit(status),
            None => Ok(()),
        }
    }

    /// The format of the contest. Fails if the options contradict each other or the rules.
    fn format(&self, rules: &RuleSet) -> Result<ContestFormat, Misuse> {
        if self.bots.len() > MOST_BOTS {
            return Err(Misuse(format!(
                "that is {} bots, and the arena takes {MOST_BOTS}",
                self.bots.len()
            )));
        }
        let lone_bot = self.bots.len() == 1;
        if lone_bot && self.paired {
            return Err(Misuse("--paired needs two bots".into()));
        }
        if lone_bot || self.paired {
            return Ok(ContestFormat::Trial);
        }
        if self.fleets.is_some() {
            return Err(Misuse(
                "bots that play each other place their own fleets: add --paired to use --fleets"
                    .into(),
            ));
        }
        if rules.players() == 1 {
            return Err(Misuse(
                "these rules are for one player: add --paired to compare bots".into(),
            ));
        }
        Ok(ContestFormat::Duel)
    }
}

fn prepare(contest: &mut Contest) -> Result<()> {
    if contest.is_tournament() {
        battleship_arena::tell_apart(&mut contest.entrants);
    }
    if contest.records.is_some() {
        battleship_arena::recorded_rules(contest)?;
    } else if let Some(folder) = &contest.report
        && battleship_arena::recorded_rules(contest).is_ok()
    {
        contest.records = Some(folder.join(REPORT_RECORDS));
        contest.recorded_games = REPORT_RECORDED_GAMES;
    }
    battleship_arena::prepare_folders(contest)
}
