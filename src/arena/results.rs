//! What is kept of each game.

use std::time::Duration;

use battleship_rules::Verdict;

pub struct GameResult {
    /// Its number in the contest, from 0.
    pub game: u64,
    /// In the order of the entrants.
    pub bots: Vec<BotResult>,
}

pub struct BotResult {
    pub verdict: Verdict,
    /// A trial that ends in a fault counts as firing at every cell.
    pub shots: usize,
    /// What is said of its fault, if it had one.
    pub complaint: Option<String>,
    pub thinking: ThinkingTime,
    /// The rules in play that it has not said that it knows.
    pub unconfirmed: Vec<&'static str>,
}

impl BotResult {
    pub fn faulted(&self) -> bool {
        self.complaint.is_some()
    }
}

/// The time that a bot took over its answers in one game.
#[derive(Clone, Copy, Default)]
pub struct ThinkingTime {
    pub moves: u32,
    pub total: Duration,
    pub longest_move: Duration,
}

impl ThinkingTime {
    pub fn add_move(&mut self, time: Duration) {
        self.moves += 1;
        self.total += time;
        self.longest_move = self.longest_move.max(time);
    }
}
