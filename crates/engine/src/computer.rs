//! The computer as a player.

use battleship_rules::{Cell, Chart, Dice, Grid, Knowledge, PlaceError, RuleSet};

use crate::aim::{Aim, simple};
use crate::compatibility::{are_compatible, fleet_under};
use crate::learn::{Belief, Memory};
use crate::level::Level;

/// The computer at one level, facing one opponent under one rule set.
///
/// A computer keeps nothing about the game in play: each move depends only on the chart, the dice and finished games.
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
        let belief = match &memory {
            Some(memory) => memory.belief(),
            None => Belief::neutral(rules),
        };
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
    ///
    /// The computer chooses **no cells** unless the chart's rules have the computer's board, its fleet (each class's
    /// name, shapes, count and value), and its rules on touching and on naming. They may differ in anything else, such as
    /// the order of the ships or the limit on torpedoes, and there the chart's rules are followed.
    ///
    /// ```
    /// use battleship_engine::{Computer, Level};
    /// use battleship_rules::{Chart, Dice, RuleSet};
    ///
    /// let computer = Computer::new(Level::Hard, &RuleSet::classic());
    /// let russian = Chart::new(&RuleSet::named("russian").unwrap());
    /// assert!(computer.shoot(&russian, 1, &mut Dice::new(7)).is_empty());
    /// ```
    pub fn shoot(&self, chart: &Chart, count: usize, dice: &mut Dice) -> Vec<Cell> {
        self.add_to_salvo(chart, &[], count, dice)
    }

    /// As [`Computer::shoot`], for `count` more cells of a salvo that has the `aimed` ones already.
    pub fn add_to_salvo(
        &self,
        chart: &Chart,
        aimed: &[Cell],
        count: usize,
        dice: &mut Dice,
    ) -> Vec<Cell> {
        if !are_compatible(&self.rules, chart.rules()) {
            return Vec::new();
        }
        let known = Knowledge::from(chart);
        let aim = (self.level >= Level::Hard).then(|| Aim::new(&known, &self.belief));
        let mut chosen = aimed.to_vec();
        while chosen.len() - aimed.len() < count {
            let Some(cell) = self.choose(chart, aim.as_ref(), &chosen, dice) else {
                break;
            };
            chosen.push(cell);
        }
        chosen.split_off(aimed.len())
    }

    /// The next cell of a salvo: one that the level prefers, else one that could hold a ship, else any.
    fn choose(
        &self,
        chart: &Chart,
        aim: Option<&Aim>,
        chosen: &[Cell],
        dice: &mut Dice,
    ) -> Option<Cell> {
        let open = chart.open() - chosen.iter().copied().collect();
        let free = open - chart.known_empty();
        let preferred = match self.level {
            Level::Random => free,
            Level::Easy => simple::easy(chart, free),
            Level::Normal => simple::normal(chart, free),
            Level::Hard | Level::Master => aim.map_or(free, |aim| aim.shortlist(chosen)),
        };
        dice.pick(preferred.iter())
            .or_else(|| dice.pick(free.iter()))
            .or_else(|| dice.pick(open.iter()))
    }

    /// Learns from a finished game, oldest first: the opponent's revealed fleet, and the shots that they fired.
    /// Only [`Level::Master`] keeps any of it, and only from whole fleets under rules of the same
    /// [identity](RuleSet::identity). It ignores the shots if [`Computer::shoot`] would refuse their chart.
    pub fn learn(&mut self, fleet: &Grid, shots: &Chart) {
        let Some(memory) = &mut self.memory else {
            return;
        };
        if fleet.rules().identity() != self.rules.identity() {
            return;
        }
        let Some(fleet) = fleet_under(&self.rules, fleet) else {
            return;
        };
        memory.learn_fleet(fleet);
        if are_compatible(&self.rules, shots.rules()) {
            memory.learn_search(shots);
        }
        self.belief = memory.belief();
    }
}
