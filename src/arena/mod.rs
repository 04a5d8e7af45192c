//! The arena: bots play the rules' bare state machine over the bot protocol, and are measured.

mod fault;
mod fleets;
mod house_bot;
mod process;
mod protocol;
mod referee;
mod report;
mod seat;
mod statistics;
mod yardstick;

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use battleship_rules::RuleSet;
use indicatif::{ProgressBar, ProgressStyle};

pub use self::fleets::Fleets;
pub use self::house_bot::serve;
use self::referee::{Played, Referee};
pub use self::report::Report;
pub use self::seat::Entrant;

/// How many faults are described as they happen. The rest are only counted.
const FAULTS_SHOWN: u64 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Each bot shoots at the same generated fleets.
    Trial,
    /// Two bots play each other.
    Duel,
}

pub struct Contest {
    pub entrants: Vec<Entrant>,
    pub format: Format,
    pub rules: RuleSet,
    pub fleets: Fleets,
    pub games: u64,
    /// The sides are strangers again after this many games.
    pub match_length: u64,
    pub timeout: Duration,
    pub log: Option<PathBuf>,
    pub seed: u64,
    pub threads: usize,
}

/// Plays every game. A match is played whole by one thread, so the result does not depend on how many there are.
pub fn run(contest: &Contest) -> anyhow::Result<Report> {
    process::end_bots_on_signal()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(contest.games).with_style(style);
    let (next_match, faults) = (AtomicU64::new(0), AtomicU64::new(0));
    let matches = contest.games.div_ceil(contest.match_length);

    let work = |_: rayon::BroadcastContext| -> anyhow::Result<Vec<Played>> {
        let (mut referee, mut results) = (Referee::new(contest), Vec::new());
        let taken = std::iter::repeat_with(|| next_match.fetch_add(1, Ordering::Relaxed))
            .take_while(|&n| n < matches);
        for first in taken.map(|number| number * contest.match_length) {
            for game in first
                ..first
                    .saturating_add(contest.match_length)
                    .min(contest.games)
            {
                let played = referee
                    .play(game)
                    .inspect_err(|_| next_match.store(matches, Ordering::Relaxed))?;
                for complaint in played.sides.iter().filter_map(|side| side.fault.as_ref()) {
                    if faults.fetch_add(1, Ordering::Relaxed) < FAULTS_SHOWN {
                        progress
                            .suspend(|| crate::complain(format!("game {}: {complaint}", game + 1)));
                    }
                }
                results.push(played);
                progress.inc(1);
            }
        }
        Ok(results)
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(contest.threads)
        .build()?;
    let results = pool
        .broadcast(work)
        .into_iter()
        .collect::<anyhow::Result<Vec<_>>>();
    progress.finish_and_clear();
    let mut games: Vec<Played> = results?.into_iter().flatten().collect();
    games.sort_by_key(|played| played.game);
    Ok(Report::new(contest, &games))
}
