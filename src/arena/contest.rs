//! What the arena is asked to play.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use battleship_rules::RuleSet;

use super::entrant::Entrant;
use super::fleets::FleetKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ContestFormat {
    /// Each bot shoots at the same generated fleets.
    Trial,
    /// Two bots play each other.
    Duel,
}

pub struct Contest {
    /// One or two.
    pub entrants: Vec<Entrant>,
    pub format: ContestFormat,
    pub rules: RuleSet,
    /// What a trial's bots shoot at.
    pub fleets: FleetKind,
    pub games: u64,
    /// The sides are strangers again after this many games.
    pub match_length: u64,
    /// The limit for an outside bot's move.
    pub timeout: Duration,
    /// The folder for each game's messages, if they are kept.
    pub log: Option<PathBuf>,
    pub seed: u64,
    /// `None` is one for each core.
    pub threads: Option<NonZero<usize>>,
}
