//! The computer as a player.

use std::fmt;
use std::str::FromStr;

use battleship_rules::{Cell, CellSet, Chart, Dice, Grid, PlaceError, RuleSet};
use serde::{Deserialize, Serialize};

use crate::aim::{self, simple};
use crate::learn::{self, Belief, Memory};

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Fires anywhere.
    Random,
    /// Hunts at random, then works outward from hits.
    Easy,
    /// Hunts on a lattice, and follows a line of hits.
    #[default]
    Normal,
    /// Weighs every place where each ship could lie, and assumes nothing about its opponent.
    Hard,
    /// As `Hard`, but expects fleets placed as people place them, hides its own, and learns each opponent.
    Master,
}

/// The text names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are random, easy, normal, hard and master")]
#[non_exhaustive]
pub struct UnknownLevel;

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Easy,
        Self::Normal,
        Self::Hard,
        Self::Master,
    ];

    /// The level's name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }

    /// How many of an opponent's latest finished games are worth passing to [`Computer::learn`].
    pub fn memory(self) -> usize {
        if self == Self::Master {
            learn::GAMES
        } else {
            0
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        Self::ALL
            .iter()
            .copied()
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()))
            .ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The computer at one level, facing one opponent under one rule set.
///
/// It keeps nothing about the game in play: each move depends only on the chart, the dice and finished games.
#[derive(Clone, Debug)]
pub struct Computer {
    level: Level,
    rules: RuleSet,
    belief: Belief,
    memory: Option<Memory>,
}

impl Computer {
    /// A computer that has never met its opponent.
    pub fn new(level: Level, rules: &RuleSet) -> Self {
        let memory = (level == Level::Master).then(|| Memory::new(rules));
        let belief = memory
            .as_ref()
            .map_or_else(|| Belief::neutral(rules), Memory::belief);
        Self {
            level,
            rules: rules.clone(),
            belief,
            memory,
        }
    }

    /// Places a fleet.
    ///
    /// # Errors
    /// The rules' fleet does not fit their board.
    pub fn place(&self, dice: &mut Dice) -> Result<Grid, PlaceError> {
        match &self.memory {
            Some(memory) => memory.hide(dice),
            None => Grid::random(&self.rules, dice),
        }
    }

    /// Chooses `count` different open cells, or all of them if there are fewer. It answers even if no fleet explains
    /// the chart.
    pub fn shoot(&self, chart: &Chart, count: usize, dice: &mut Dice) -> Vec<Cell> {
        let mut chosen = Vec::new();
        while chosen.len() < count {
            let open = chart.open() - chosen.iter().copied().collect();
            let free = open - chart.known_empty();
            let preferred = match self.level {
                Level::Random => free,
                Level::Easy => simple::easy(chart, free),
                Level::Normal => simple::normal(chart, free),
                Level::Hard | Level::Master => self.shortlist(chart, &chosen),
            };
            let Some(cell) = [preferred, free, open]
                .iter()
                .find_map(|cells| dice.pick(cells.iter()))
            else {
                break;
            };
            chosen.push(cell);
        }
        chosen
    }

    /// Learns from a finished game, oldest first: the opponent's revealed fleet, and the shots that they fired.
    /// Only [`Level::Master`] keeps any of it, and only from whole fleets under rules of the same
    /// [identity](RuleSet::identity).
    pub fn learn(&mut self, fleet: &Grid, shots: &Chart) {
        let Some(memory) = &mut self.memory else {
            return;
        };
        // The same rules may list their ships in another order, so the fleet is laid again under ours.
        let mut own = Grid::new(&self.rules);
        let laid = fleet.ships().iter().all(|ship| {
            let class = self.rules.find_class(ship.name().as_str());
            class.is_some_and(|class| own.add_ship(class.id(), ship.position()).is_ok())
        });
        if laid && own.is_complete() && fleet.rules().identity() == self.rules.identity() {
            memory.learn(&own, shots);
            self.belief = memory.belief();
        }
    }

    /// Every cell that the strong levels might choose next.
    pub(crate) fn shortlist(&self, chart: &Chart, chosen: &[Cell]) -> CellSet {
        aim::shortlist(chart, &self.belief, chosen)
    }
}
