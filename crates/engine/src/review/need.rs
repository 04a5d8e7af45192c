//! The shots that `hard` would still need from a position.

use battleship_rules::{Cell, Knowledge};

use crate::aim::Appraisal;

/// In a position too tangled to appraise, the share of the open water that is taken to need a shot.
const WATER_NEEDED: f64 = 0.4;

pub(super) fn hits_needed(known: &Knowledge) -> f64 {
    (known.rules().fleet_cells() - known.hits().len()) as f64
}

/// The shots still needed, by the fitted weights alone, starting with a shot at `choice`.
pub(super) fn shots_needed(known: &Knowledge, appraisal: Option<&Appraisal>, choice: Cell) -> f64 {
    let hits = hits_needed(known);
    let misses = match appraisal {
        Some(appraisal) => appraisal.misses_left(choice).into(),
        None => WATER_NEEDED * ((known.open() - known.known_empty()).len() as f64 - hits),
    };
    hits + misses
}
