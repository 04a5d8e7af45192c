//! Sharing a round of one lineup's matches among threads.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use rayon::ThreadPool;

use super::progress::Progress;
use super::referee::Referee;
use super::results::GameResult;
use super::retirement::FaultRecord;
use crate::bot::process_group::interruption;
use crate::contest::{Contest, Lineup};

/// What the threads share. A match is played whole by one thread, so the result does not depend on how many there are.
pub struct MatchSchedule<'a> {
    contest: &'a Contest,
    lineup: &'a Lineup,
    /// The games of this round. The first of them is the first of a match.
    games: Range<u64>,
    fault_records: &'a [FaultRecord],
    progress: &'a Progress,
    next_game: AtomicU64,
    /// For each bot of the lineup, the games that it has failed.
    failed: Mutex<Vec<BTreeSet<u64>>>,
}

impl<'a> MatchSchedule<'a> {
    pub fn new(
        contest: &'a Contest,
        lineup: &'a Lineup,
        games: Range<u64>,
        fault_records: &'a [FaultRecord],
        progress: &'a Progress,
    ) -> Self {
        Self {
            contest,
            lineup,
            next_game: AtomicU64::new(games.start),
            games,
            fault_records,
            progress,
            failed: Mutex::new(vec![BTreeSet::new(); lineup.0.len()]),
        }
    }

    /// The results in order: all of them, unless the arena is interrupted.
    pub fn play(&self, pool: &ThreadPool) -> Result<Vec<GameResult>> {
        let mut games = Vec::new();
        for from_one_thread in pool.broadcast(|_| self.play_matches()) {
            games.extend(from_one_thread?);
        }
        games.sort_by_key(|result| result.game);
        Ok(games)
    }

    /// One thread's work: it takes matches until none is left.
    fn play_matches(&self) -> Result<Vec<GameResult>> {
        let mut referee = Referee::new(self.contest, self.lineup);
        let mut results = Vec::new();
        let mut is_retired = vec![false; self.lineup.0.len()];
        while let Some(games) = self.take_match() {
            for game in games {
                self.update_retired(game, &mut is_retired);
                let played = referee.play(game, &is_retired);
                // The bots were killed, so the game is not their fault.
                if interruption().is_some() {
                    return Ok(results);
                }
                let result = played.inspect_err(|_| self.cancel())?;
                self.record(&result, &is_retired);
                results.push(result);
            }
        }
        Ok(results)
    }

    /// The games of a match that no thread has taken yet. The last may be cut short.
    fn take_match(&self) -> Option<Range<u64>> {
        let length = self.contest.match_length;
        let first = self.next_game.fetch_add(length, Ordering::Relaxed);
        (first < self.games.end).then(|| first..self.games.end.min(first + length))
    }

    /// Leaves no match for any thread to take.
    fn cancel(&self) {
        self.next_game.store(self.games.end, Ordering::Relaxed);
    }

    fn update_retired(&self, game: u64, is_retired: &mut [bool]) {
        let failed = self.failed();
        for (seat, &entrant) in self.lineup.0.iter().enumerate() {
            is_retired[seat] = is_retired[seat]
                || self.fault_records[entrant].is_retired_before(
                    game,
                    self.games.start,
                    &failed[seat],
                );
        }
    }

    fn record(&self, result: &GameResult, is_retired: &[bool]) {
        for (seat, bot) in result.bots.iter().enumerate() {
            if let Some(complaint) = bot.complaint.as_ref().filter(|_| !is_retired[seat]) {
                self.failed()[seat].insert(result.game);
                self.progress
                    .fault(self.lineup.0[seat], result.game, complaint);
            }
        }
        self.progress.game_played();
    }

    fn failed(&self) -> MutexGuard<'_, Vec<BTreeSet<u64>>> {
        self.failed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
