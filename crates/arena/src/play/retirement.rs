//! Retiring a bot that fails game after game. Retirement follows the order of the games, so it does not depend on the
//! threads.

use std::collections::BTreeSet;

use battleship_rules::Verdict;

use super::results::{BotResult, GameResult, LineupResults};
use crate::contest::{Contest, ContestFormat, Lineup};

pub const FAULTS_TO_RETIRE: u64 = 5;

/// One entrant's recent faults.
#[derive(Clone, Default)]
pub struct FaultRecord {
    /// How many of the latest games in a row ended in a fault.
    consecutive_faults: u64,
    /// Why the bot was retired.
    pub retired: Option<String>,
}

impl FaultRecord {
    pub fn retired_for(cause: String) -> Self {
        Self {
            consecutive_faults: 0,
            retired: Some(cause),
        }
    }

    /// Whether the bot is certain to be retired before `game`, given the games that it is known to have `failed` in the
    /// round that began at `first`.
    pub fn is_retired_before(&self, game: u64, first: u64, failed: &BTreeSet<u64>) -> bool {
        let mut running = self.consecutive_faults;
        let mut next = first;
        for &number in failed.range(..game) {
            running = if number == next { running + 1 } else { 1 };
            next = number + 1;
            if running >= FAULTS_TO_RETIRE {
                return true;
            }
        }
        self.retired.is_some()
    }

    fn record(&mut self, result: &BotResult) {
        self.consecutive_faults = if result.faulted() {
            self.consecutive_faults + 1
        } else {
            0
        };
        if self.retired.is_none() && self.consecutive_faults >= FAULTS_TO_RETIRE {
            self.retired = result.complaint.clone();
        }
    }
}

/// Goes through a lineup's next games, and forfeits those that came after a retirement.
pub fn apply_retirements(
    games: &mut [GameResult],
    lineup: &Lineup,
    fault_records: &mut [FaultRecord],
    contest: &Contest,
) {
    for game in games {
        let is_retired: Vec<bool> = lineup
            .0
            .iter()
            .map(|&entrant| fault_records[entrant].retired.is_some())
            .collect();
        for (seat, result) in game.bots.iter_mut().enumerate() {
            match forfeit(contest, &is_retired, seat) {
                Some(unplayed) => *result = unplayed,
                None => fault_records[lineup.0[seat]].record(result),
            }
        }
    }
}

/// Cancels a retired bot's walkovers against bots that were retired before it.
pub fn cancel_walkovers(results: &mut LineupResults, fault_records: &[FaultRecord]) {
    for game in &mut results.games {
        for (result, &entrant) in game.bots.iter_mut().zip(&results.lineup.0) {
            let is_walkover = !result.was_played && result.verdict == Verdict::Won;
            if is_walkover && fault_records[entrant].retired.is_some() {
                *result = BotResult::unplayed(Verdict::Lost, 0);
            }
        }
    }
}

/// One bot's result if it does not play this game because it or its opponent is retired.
pub fn forfeit(contest: &Contest, is_retired: &[bool], seat: usize) -> Option<BotResult> {
    match contest.format {
        ContestFormat::Trial => is_retired[seat]
            .then(|| BotResult::unplayed(Verdict::Lost, contest.rules.board().len())),
        ContestFormat::Duel if is_retired[seat] => Some(BotResult::unplayed(Verdict::Lost, 0)),
        ContestFormat::Duel => is_retired
            .contains(&true)
            .then(|| BotResult::unplayed(Verdict::Won, 0)),
    }
}
