//! What the arena is asked to play.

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
    pub entrants: Vec<Entrant>,
    pub format: ContestFormat,
    pub rules: RuleSet,
    pub fleets: FleetKind,
    pub games: u64,
    /// The sides are strangers again after this many games.
    pub match_length: u64,
    pub timeout: Duration,
    pub log: Option<PathBuf>,
    pub seed: u64,
    pub threads: usize,
}
