//! What is kept of each game.

use std::time::Duration;

use battleship_rules::Verdict;

pub struct GameResult {
    pub game: u64,
    /// In the order of the entrants.
    pub sides: Vec<BotResult>,
}

pub struct BotResult {
    pub verdict: Verdict,
    /// A trial that ends in a fault counts as firing at every cell.
    pub shots: usize,
    pub fault: Option<String>,
    pub moves: u32,
    pub thinking: Duration,
    pub longest_move: Duration,
}
