//! What the arena is asked to play.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use battleship_rules::RuleSet;
use battleship_table::novelty::{LAST_TURN, new_rules_in};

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

impl Contest {
    /// The rules as the bots are told them. Cells are never written in a board's own lettering.
    pub fn told_rules(&self) -> RuleSet {
        let rules = self.rules.with_plain_lettering();
        match self.format {
            ContestFormat::Trial => rules.unlimited(),
            ContestFormat::Duel => rules,
        }
    }

    /// The rules that a bot must know to be judged fairly. Nobody has a last turn in a trial.
    pub fn needs(&self) -> Vec<&'static str> {
        let mut needs = new_rules_in(&self.rules);
        if self.format == ContestFormat::Trial {
            needs.retain(|&rule| rule != LAST_TURN);
        }
        needs
    }
}
