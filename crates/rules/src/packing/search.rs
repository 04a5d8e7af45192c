//! A bounded search for a layout of a dense fleet.

use std::cmp::Reverse;

use super::layout::{PlacedShip, UnplacedShip, in_slot_order, unplaced_fleet};
use crate::cell::Cell;
use crate::cell::set::CellSet;
use crate::dice::Dice;
use crate::fleet::shape::{Place, Shape};
use crate::rule_set::RuleSet;

/// The search starts afresh this often, since a bad opening is cheaper to abandon than to refute.
const RESTARTS: usize = 600;
const STEPS_PER_RESTART: usize = 10_000;
/// Choices are tried in order of a random roll, whose range is this times the ship's size.
const FACES_PER_CELL: usize = 100;

pub(super) fn search(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Place>> {
    let slack = slack(rules)?;
    for _ in 0..RESTARTS {
        let mut search = Search {
            rules,
            dice,
            waiting: unplaced_fleet(rules),
            laid: Vec::new(),
            steps_left: STEPS_PER_RESTART,
        };
        if search.fill(rules.board(), slack) {
            return Some(in_slot_order(&search.laid));
        }
    }
    None
}

/// The area that no ship needs, or `None` if the fleet needs more than there is.
fn slack(rules: &RuleSet) -> Option<usize> {
    let margin = if rules.touching() { 0 } else { 1 };
    let board = (rules.rows() + margin) * (rules.columns() + margin);
    let blocks = rules
        .fleet()
        .map(|class| class.shapes.least_area(rules.spacing()));
    board.checked_sub(blocks.sum())
}

/// Fills the board in reading order: the first free cell either starts a ship or stays water.
struct Search<'a> {
    rules: &'a RuleSet,
    dice: &'a mut Dice,
    waiting: Vec<UnplacedShip<'a>>,
    laid: Vec<PlacedShip>,
    steps_left: usize,
}

/// A ship that might start at the first free cell.
struct Choice<'a> {
    ship: UnplacedShip<'a>,
    shape: Shape,
}

impl<'a> Search<'a> {
    /// Lays the waiting ships on the free cells, passing over at most `slack` of those as water.
    fn fill(&mut self, free: CellSet, slack: usize) -> bool {
        if self.waiting.is_empty() {
            return true;
        }
        let Some(at) = free.iter().next() else {
            return false;
        };
        if self.steps_left == 0 {
            return false;
        }
        self.steps_left -= 1;
        if !self.largest_fits(free) {
            return false;
        }

        for Choice { ship, shape } in self.choices() {
            let Some(place) = starting_at(at, shape) else {
                continue;
            };
            let cells = place.cells();
            if cells.len() < shape.size() || !cells.is_subset(free) {
                continue;
            }
            self.waiting.retain(|other| other.slot != ship.slot);
            self.laid.push(ship.laid_at(place));
            if self.fill(free - self.rules.zone(cells), slack) {
                return true;
            }
            self.laid.pop();
            self.waiting.push(ship);
        }
        slack > 0 && self.fill(free - at.into(), slack - 1)
    }

    /// Whether the largest waiting ship has anywhere left to go.
    fn largest_fits(&self, free: CellSet) -> bool {
        let largest = self.waiting.iter().max_by_key(|ship| ship.shapes.size());
        largest.is_none_or(|ship| ship.shapes.places_within(free).next().is_some())
    }

    /// Each shape of a waiting ship, in a random order that tends to put large ships first. Of ships that take the
    /// same shapes, only the first is tried.
    fn choices(&mut self) -> Vec<Choice<'a>> {
        let mut choices = Vec::new();
        for (index, &ship) in self.waiting.iter().enumerate() {
            let mut earlier = self.waiting[..index].iter();
            if earlier.all(|other| other.shapes != ship.shapes) {
                choices.extend(
                    ship.shapes
                        .all()
                        .iter()
                        .map(|&shape| Choice { ship, shape }),
                );
            }
        }
        // A roll for a lone choice would change the fleets that released seeds give.
        if choices.len() < 2 {
            return choices;
        }
        let mut rolled = Vec::with_capacity(choices.len());
        for choice in choices {
            let roll = self.dice.below(FACES_PER_CELL * choice.shape.size());
            rolled.push((roll, choice));
        }
        rolled.sort_by_key(|&(roll, _)| Reverse(roll));
        rolled.into_iter().map(|(_, choice)| choice).collect()
    }
}

/// The place of a shape whose first cell in reading order is `first`.
fn starting_at(first: Cell, shape: Shape) -> Option<Place> {
    let indent = shape.cells().next()?.column();
    Some(shape.at(first.offset(0, -(indent as isize))?))
}
