//! A bounded search for a layout of a dense fleet.

use std::cmp::Reverse;

use crate::cell::{Direction, Position};
use crate::cell_set::CellSet;
use crate::dice::Dice;
use crate::rule_set::RuleSet;

/// The search starts afresh this often, since a bad opening is cheaper to abandon than to refute.
const RESTARTS: usize = 600;
const STEPS_PER_RESTART: usize = 10_000;

pub(super) fn search(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Position>> {
    let margin = usize::from(!rules.touching());
    let area = |size: usize| (size + margin) * (1 + margin);
    let needed: usize = rules.fleet().map(|class| area(class.size)).sum();
    let slack = ((rules.rows() + margin) * (rules.columns() + margin)).checked_sub(needed)?;
    let mut search = Search {
        rules,
        dice,
        waiting: Vec::new(),
        placed: Vec::new(),
        steps: 0,
    };
    for _ in 0..RESTARTS {
        search.waiting = rules.fleet().map(|class| class.size).enumerate().collect();
        search.steps = STEPS_PER_RESTART;
        if search.fill(rules.board(), slack) {
            search.placed.sort();
            return Some(
                search
                    .placed
                    .into_iter()
                    .map(|(_, position)| position)
                    .collect(),
            );
        }
    }
    None
}

/// Fills the board in reading order: the first free cell either starts a ship or stays water.
///
/// A ship that may not touch is, in effect, a block one cell longer and wider on a board one cell longer and wider.
/// The slack is the area that no block needs, and each cell left as water uses up one of it.
struct Search<'a> {
    rules: &'a RuleSet,
    dice: &'a mut Dice,
    /// The slot and size of each ship not yet placed.
    waiting: Vec<(usize, usize)>,
    placed: Vec<(usize, Position)>,
    steps: usize,
}

impl Search<'_> {
    fn fill(&mut self, free: CellSet, slack: usize) -> bool {
        if self.waiting.is_empty() {
            return true;
        }
        let (Some(at), 1..) = (free.iter().next(), self.steps) else {
            return false;
        };
        self.steps -= 1;
        let fits = |size| {
            Direction::BOTH
                .iter()
                .any(|&direction| !free.starts(size, direction).is_empty())
        };
        if !self
            .waiting
            .iter()
            .map(|&(_, size)| size)
            .max()
            .is_some_and(fits)
        {
            return false;
        }
        for (slot, size, direction) in self.choices() {
            let position = Position { at, direction };
            let cells = CellSet::line(position, size);
            if cells.len() < size || !cells.is_subset(free) {
                continue;
            }
            self.waiting.retain(|ship| ship.0 != slot);
            self.placed.push((slot, position));
            if self.fill(free - self.rules.zone(cells), slack) {
                return true;
            }
            self.placed.pop();
            self.waiting.push((slot, size));
        }
        slack > 0 && self.fill(free - at.into(), slack - 1)
    }

    /// One waiting ship of each size in each direction, in a random order that tends to put long ships first.
    fn choices(&mut self) -> Vec<(usize, usize, Direction)> {
        let mut choices = Vec::new();
        let mut sizes_seen = 0u32;
        for &(slot, size) in &self.waiting {
            if sizes_seen & 1 << size == 0 {
                sizes_seen |= 1 << size;
                choices.extend(
                    Direction::for_size(size)
                        .iter()
                        .map(|&direction| (slot, size, direction)),
                );
            }
        }
        choices.sort_by_cached_key(|&(_, size, _)| Reverse(self.dice.below(100 * size)));
        choices
    }
}
