//! Drawing a layout with no bias.

use super::layout::{in_slot_order, largest_first};
use super::thinned::thinned;
use crate::cell::set::CellSet;
use crate::dice::Dice;
use crate::fleet::shape::{Place, Shape};
use crate::fleet::shapes::Shapes;
use crate::fleet::spacing::Spacing;
use crate::rule_set::RuleSet;

/// Ships drawn before uniform drawing gives up. A fleet that fits once in a million draws nearly always gets through.
const DRAWS: usize = 12_000_000;
/// Where ships may not touch there is a quicker way for a dense fleet, so plain drawing gives up sooner.
const DRAWS_APART: usize = 200_000;
/// Most fleets are laid in fewer draws than this. One that is not may take thousands, so its places are then prepared.
const UNPREPARED_DRAWS: usize = 200;

/// A place with its cells worked out.
#[derive(Clone, Copy)]
struct PreparedPlace {
    place: Place,
    cells: CellSet,
    /// The cells that a ship here keeps other ships off.
    zone: CellSet,
}

pub(super) fn uniform(rules: &RuleSet, dice: &mut Dice) -> Option<Vec<Place>> {
    match rules.spacing() {
        Spacing::MayTouch | Spacing::Corners => plain(rules, DRAWS, dice),
        Spacing::Apart => plain(rules, DRAWS_APART, dice).or_else(|| thinned(rules, dice)),
    }
}

/// Draws every ship and starts over on any clash, which makes every legal layout equally likely.
fn plain(rules: &RuleSet, draws: usize, dice: &mut Dice) -> Option<Vec<Place>> {
    let ships = largest_first(rules);
    let mut choices: Vec<Choices> = ships
        .iter()
        .map(|ship| Choices::of(rules, ship.shapes))
        .collect();

    let mut laid = Vec::with_capacity(ships.len());
    let mut taken = CellSet::EMPTY;
    for draw in 0..draws {
        if draw == UNPREPARED_DRAWS {
            choices.iter_mut().for_each(Choices::prepare);
        }
        let next = laid.len();
        let drawn = choices[next].draw(dice)?;
        if drawn.cells.intersects(taken) {
            laid.clear();
            taken = CellSet::EMPTY;
            continue;
        }
        laid.push(ships[next].laid_at(drawn.place));
        taken |= drawn.zone;
        if laid.len() == ships.len() {
            return Some(in_slot_order(&laid));
        }
    }
    None
}

/// The places on the board for one ship.
struct Choices<'a> {
    rules: &'a RuleSet,
    shapes: &'a Shapes,
    /// Each shape, with the corners at which it fits and their number.
    corners: Vec<(Shape, CellSet, usize)>,
    count: usize,
    /// Every place in the same order, or none yet.
    prepared: Vec<PreparedPlace>,
}

impl<'a> Choices<'a> {
    fn of(rules: &'a RuleSet, shapes: &'a Shapes) -> Self {
        let with_corners = |&shape: &Shape| {
            let corners = shape.corners_within(rules.board());
            (shape, corners, corners.len())
        };
        let corners: Vec<_> = shapes.all().iter().map(with_corners).collect();
        Self {
            rules,
            shapes,
            count: corners.iter().map(|&(_, _, count)| count).sum(),
            corners,
            prepared: Vec::new(),
        }
    }

    fn prepare(&mut self) {
        let places = self.shapes.places_within(self.rules.board());
        self.prepared = places
            .map(|place| PreparedPlace::of(place, self.rules))
            .collect();
    }

    fn draw(&self, dice: &mut Dice) -> Option<PreparedPlace> {
        let mut index = dice.below(self.count);
        if let Some(&prepared) = self.prepared.get(index) {
            return Some(prepared);
        }
        for &(shape, corners, count) in &self.corners {
            if index < count {
                return Some(PreparedPlace::of(shape.at(corners.nth(index)?), self.rules));
            }
            index -= count;
        }
        None
    }
}

impl PreparedPlace {
    fn of(place: Place, rules: &RuleSet) -> Self {
        let cells = place.cells();
        Self {
            place,
            cells,
            zone: rules.zone(cells),
        }
    }
}
