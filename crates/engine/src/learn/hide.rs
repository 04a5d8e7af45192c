//! Placing a fleet so that no search pattern finds it quickly.
//!
//! A uniform fleet is likeliest in the middle, so every good search starts there. Weights that make all cells equally
//! likely remove that advantage. The weights used here favour the edges a little more, which costs a plain search more
//! than it gives to one that has studied them.

use battleship_rules::{CellSet, Dice, Grid, Place, PlaceError, RuleSet, Spacing};

use super::forecast::Forecast;
use super::placement_weights::{PlacementWeights, to_quarters};
use crate::geometry::Form;

/// The power of the levelling weights, in quarters: where ships may touch, and where they crowd the edges anyway.
const LEAN: u32 = 7;
const SPACED_LEAN: u32 = 2;
/// Each ship is laid afresh this many times, among the others, starting from a uniform fleet.
const SWEEPS: usize = 12;

/// The weights for placing a fleet against a new opponent.
pub(super) fn base_weights(rules: &RuleSet) -> PlacementWeights {
    let quarters = if rules.spacing() == Spacing::MayTouch {
        LEAN
    } else {
        SPACED_LEAN
    };
    PlacementWeights::level(rules).changed(|_, _, weight| to_quarters(weight, quarters))
}

pub(super) fn hide(
    rules: &RuleSet,
    first: &PlacementWeights,
    forecast: &Forecast,
    dice: &mut Dice,
) -> Result<Grid, PlaceError> {
    let placement_weights = first.changed(|form, id, weight| weight * forecast.liking(form, id));
    let mut grid = Grid::random(rules, dice)?;
    for _ in 0..SWEEPS {
        for slot in 0..grid.ships().len() {
            let ship = &grid.ships()[slot];
            let free = rules.board() - rules.spacing().zone(grid.cells() - ship.cells());
            let form = Form::of(&first.forms, rules.class(ship.class()));
            if let Some(place) = pick(free, form, &placement_weights, dice) {
                grid.move_ship(slot, place)?;
            }
        }
    }
    Ok(grid)
}

fn pick(
    free: CellSet,
    form: &Form,
    placement_weights: &PlacementWeights,
    dice: &mut Dice,
) -> Option<Place> {
    let weights = placement_weights.weights(form.index);
    let total: f64 = form.within(free).map(|id| weights[id]).sum();
    let mut roll = dice.fraction() * total;
    let picked = form.within(free).find(|&id| {
        roll -= weights[id];
        roll < 0.0
    });
    picked.map(|id| form.place(id))
}
