//! Independent layouts, built ship by ship and weighted to undo the bias of building them so.

use battleship_rules::{CellSet, Dice};

use super::sample::Sample;
use crate::cover::Cover;
use crate::evidence::Evidence;
use crate::geometry::{Form, PlaceId, Placement};
use crate::work::Work;

const WORK_PER_SHIP: u64 = 200;

/// Draws until the sample is worth `wanted` or the work runs out. Its weight is an estimate of the number of layouts,
/// being the mean weight of a try.
pub(super) fn sample(evidence: &Evidence, wanted: f64, work: &mut Work, dice: &mut Dice) -> Sample {
    let mut sample = Sample::NONE;
    let mut tries = 0u32;
    let mut laid: Vec<Placement> = Vec::new();
    let mut corners = Vec::new();
    while sample.effective_size() < wanted {
        // Each try pays for as many ships as the one before it got to.
        let ships = laid
            .iter()
            .map(|ship| evidence.forms[ship.form].work_factor());
        if work
            .spend(WORK_PER_SHIP * (ships.sum::<u64>() + 1))
            .is_err()
        {
            break;
        }
        tries += 1;
        laid.clear();
        if let Some(weight) = draw_layout(evidence, &mut laid, &mut corners, dice) {
            sample.add(&laid, weight);
        }
    }
    let layouts = sample.weight / f64::from(tries.max(1));
    sample.scaled_to(layouts)
}

/// Lays every ship and returns the layout's weight, or `None` on coming to a ship that has no legal placement.
/// `corners` is scratch space.
fn draw_layout(
    evidence: &Evidence,
    laid: &mut Vec<Placement>,
    corners: &mut Vec<(CellSet, usize)>,
    dice: &mut Dice,
) -> Option<f64> {
    let mut cover = Cover::new(evidence);
    let drawn = cover.draw(evidence, dice);
    laid.extend(cover.placements());
    let mut weight = drawn?;
    let mut taken = cover.taken;
    for (kind, ships) in evidence.kinds.iter().zip(cover.hidden) {
        for twins in 1..=ships {
            let free = evidence.open - taken;
            let (placement, choices) = draw_place(&kind.form, free, corners, dice)?;
            laid.push(placement);
            taken |= evidence.zone(placement.cells);
            // Ships of one kind could have been drawn in any order.
            weight *= choices as f64 / f64::from(twins);
        }
    }
    Some(weight)
}

/// One of a form's placements on the free cells, and how many there were. `corners` is left with those of each shape,
/// and their number.
#[inline]
fn draw_place(
    form: &Form,
    free: CellSet,
    corners: &mut Vec<(CellSet, usize)>,
    dice: &mut Dice,
) -> Option<(Placement, usize)> {
    corners.clear();
    for shape in form.shapes.all() {
        let of_shape = shape.corners_within(free);
        corners.push((of_shape, of_shape.len()));
    }
    let choices = corners.iter().map(|&(_, count)| count).sum();
    let mut nth = dice.below(choices);
    for (shape, &(of_shape, count)) in (0..).zip(corners.iter()) {
        if nth < count {
            let corner = of_shape.nth(nth)?;
            return Some((form.placement(PlaceId { shape, corner }), choices));
        }
        nth -= count;
    }
    None
}
