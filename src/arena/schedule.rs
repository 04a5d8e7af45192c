//! Sharing a contest's matches among threads.

use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{ProgressBar, ProgressStyle};

use super::contest::Contest;
use super::process_group;
use super::referee::Referee;
use super::report::ContestReport;
use super::results::GameResult;

/// How many faults are described as they happen. The rest are only counted.
const FAULTS_SHOWN: u64 = 5;

/// Plays every game. A match is played whole by one thread, so the result does not depend on how many there are.
pub fn run(contest: &Contest) -> anyhow::Result<ContestReport> {
    process_group::end_bots_on_signal()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(contest.games).with_style(style);
    let (next_match, faults) = (AtomicU64::new(0), AtomicU64::new(0));
    let matches = contest.games.div_ceil(contest.match_length);

    let work = |_: rayon::BroadcastContext| -> anyhow::Result<Vec<GameResult>> {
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
                for complaint in played.bots.iter().filter_map(|bot| bot.complaint.as_ref()) {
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
    let mut games: Vec<GameResult> = results?.into_iter().flatten().collect();
    games.sort_by_key(|played| played.game);
    Ok(ContestReport::new(contest, &games))
}
