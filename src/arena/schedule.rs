//! Sharing a contest's matches among threads.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::contest::Contest;
use super::process_group;
use super::referee::Referee;
use super::report::ContestReport;
use super::results::GameResult;

/// How many faults are described as they happen. The rest are only counted.
const FAULTS_SHOWN: u64 = 5;

/// Plays every game. A match is played whole by one thread, so the result does not depend on how many there are.
pub fn run(contest: &Contest) -> Result<ContestReport> {
    process_group::end_bots_on_signal()?;
    let mut builder = rayon::ThreadPoolBuilder::new();
    if let Some(threads) = contest.threads {
        builder = builder.num_threads(threads.get());
    }
    let pool = builder.build()?;
    let schedule = MatchSchedule::new(contest)?;
    let results = pool.broadcast(|_| schedule.play_matches());
    schedule.progress.finish_and_clear();

    let mut games = Vec::new();
    for from_one_thread in results {
        games.extend(from_one_thread?);
    }
    games.sort_by_key(|result| result.game);
    Ok(ContestReport::new(contest, &games))
}

/// What the threads share.
struct MatchSchedule<'a> {
    contest: &'a Contest,
    next_match: AtomicU64,
    faults: AtomicU64,
    progress: ProgressBar,
}

impl<'a> MatchSchedule<'a> {
    fn new(contest: &'a Contest) -> Result<Self> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
        Ok(Self {
            contest,
            next_match: AtomicU64::new(0),
            faults: AtomicU64::new(0),
            progress: ProgressBar::new(contest.games).with_style(style),
        })
    }

    /// One thread's work: it takes matches until none is left.
    fn play_matches(&self) -> Result<Vec<GameResult>> {
        let mut referee = Referee::new(self.contest);
        let mut results = Vec::new();
        while let Some(games) = self.take_match() {
            for game in games {
                let result = referee.play(game).inspect_err(|_| self.cancel())?;
                self.announce(&result);
                results.push(result);
            }
        }
        Ok(results)
    }

    /// The games of a match that no thread has taken yet. The last may be cut short.
    fn take_match(&self) -> Option<Range<u64>> {
        let number = self.next_match.fetch_add(1, Ordering::Relaxed);
        if number >= self.matches() {
            return None;
        }
        let first = number * self.contest.match_length;
        let end = first.saturating_add(self.contest.match_length);
        Some(first..end.min(self.contest.games))
    }

    /// Leaves no match for any thread to take.
    fn cancel(&self) {
        self.next_match.store(self.matches(), Ordering::Relaxed);
    }

    fn matches(&self) -> u64 {
        self.contest.games.div_ceil(self.contest.match_length)
    }

    fn announce(&self, result: &GameResult) {
        for bot in &result.bots {
            let Some(complaint) = &bot.complaint else {
                continue;
            };
            let earlier_faults = self.faults.fetch_add(1, Ordering::Relaxed);
            if earlier_faults < FAULTS_SHOWN {
                let message = format!("game {}: {complaint}", result.game + 1);
                self.progress.suspend(|| crate::complain(message));
            }
        }
        self.progress.inc(1);
    }
}
