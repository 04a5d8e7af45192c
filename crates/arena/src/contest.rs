//! What the arena is asked to play.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use battleship_rules::RuleSet;
use battleship_table::newer_rules::{LAST_TURN, new_rules_in};

use crate::bot::entrant::{Entrant, file_names};
use crate::play::fleets::FleetKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ContestFormat {
    /// Each bot shoots at the same generated fleets.
    Trial,
    /// Each bot plays each other.
    Duel,
}

pub struct Contest {
    pub entrants: Vec<Entrant>,
    pub format: ContestFormat,
    pub rules: RuleSet,
    /// The kind of fleet that a trial's bots shoot at.
    pub fleets: FleetKind,
    /// The number of games for each pairing.
    pub games: u64,
    /// The games in a match. Each match has a new opponent name, so bots learn only within one.
    pub match_length: u64,
    /// The limit for an outside bot's move.
    pub timeout: Duration,
    /// The limit for all of an outside bot's moves in one game.
    pub game_time: Duration,
    /// The folder for each game's messages, if they are kept.
    pub log: Option<PathBuf>,
    /// The folder for each game's record, if they are kept.
    pub records: Option<PathBuf>,
    /// How many games of each pairing are recorded, besides those with a fault.
    pub recorded_games: u64,
    /// The file for a row of each game.
    pub csv: Option<PathBuf>,
    /// The folder for the pages to hand out.
    pub report: Option<PathBuf>,
    pub seed: u64,
    /// The number of threads, or `None` for one on each core.
    pub threads: Option<NonZero<usize>>,
}

/// The entrants who are in the same games, by their indices: all of them in a trial, and two in a duel.
#[derive(Clone, PartialEq, Eq)]
pub struct Lineup(pub Vec<usize>);

impl Contest {
    pub fn is_tournament(&self) -> bool {
        self.entrants.len() > 2
    }

    /// Pairings are played in the order of their bots' names, because that order decides when a failing bot is retired.
    pub fn lineups(&self) -> Vec<Lineup> {
        if self.format == ContestFormat::Trial {
            return vec![Lineup((0..self.entrants.len()).collect())];
        }
        let mut pairs: Vec<[usize; 2]> = self.pairs().collect();
        pairs.sort_by_key(|pair| {
            let [one, other] = pair.map(|index| &self.entrants[index].name);
            (one.min(other), one.max(other))
        });
        pairs.into_iter().map(|pair| Lineup(pair.into())).collect()
    }

    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let entrants = self.entrants.len();
        (0..entrants)
            .flat_map(move |first| (first + 1..entrants).map(move |second| [first, second]))
    }

    /// The shortest run of games that shares neither a match nor a fleet with the next run.
    pub fn group_length(&self) -> usize {
        let mut length = self.match_length;
        while self.fleets.source(length) != length {
            length += self.match_length;
        }
        length as usize
    }

    /// What each bot of a lineup is called in the names of files.
    pub fn file_names(&self, lineup: &Lineup) -> Vec<String> {
        let names = file_names(&self.entrants);
        lineup
            .0
            .iter()
            .map(|&entrant| names[entrant].clone())
            .collect()
    }

    /// The rules as they are sent to the bots. The protocol never uses a board's own lettering.
    pub fn rules_for_bots(&self) -> RuleSet {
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
