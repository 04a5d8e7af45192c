//! What is kept of each game.

use std::path::PathBuf;
use std::time::Duration;

use battleship_rules::{Seat, Verdict};
use battleship_table::newer_rules::NEW_RULES;

use crate::contest::Lineup;

/// All the games of one lineup, in order.
pub struct LineupResults {
    pub lineup: Lineup,
    pub games: Vec<GameResult>,
}

impl LineupResults {
    /// An entrant's results; none if it is not in the lineup.
    pub fn of(&self, entrant: usize) -> impl Iterator<Item = &BotResult> {
        let seat = self.lineup.0.iter().position(|&index| index == entrant);
        self.games
            .iter()
            .filter_map(move |game| Some(&game.bots[seat?]))
    }
}

pub struct GameResult {
    /// The game's number in the contest, from 0.
    pub game: u64,
    /// The seat that fired first, and the seed that it was sent. In a trial every bot is sent that seed.
    pub opener: Seat,
    pub seed: u64,
    /// One for each bot, in the order of the lineup.
    pub bots: Vec<BotResult>,
}

pub struct BotResult {
    /// False if a retirement decided the game.
    pub was_played: bool,
    pub verdict: Verdict,
    /// A trial that ends in a fault counts as firing at every cell.
    pub shots: usize,
    /// The description of the bot's fault, if it had one. Empty for a game that the bot lost by being retired.
    pub complaint: Option<String>,
    pub thinking: ThinkingTime,
    /// The rules in play that the bot has not confirmed that it knows.
    pub unconfirmed: Vec<&'static str>,
    /// The game's record, if one was written.
    pub record: Option<PathBuf>,
}

impl BotResult {
    /// The result of a game that is not played, because a bot in it has been retired.
    pub fn unplayed(verdict: Verdict, shots: usize) -> Self {
        Self {
            was_played: false,
            verdict,
            shots,
            complaint: (verdict == Verdict::Lost).then(String::new),
            thinking: ThinkingTime::default(),
            unconfirmed: NEW_RULES.into(),
            record: None,
        }
    }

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
