//! How long a plain search for the hidden ships would take.

use battleship_rules::{Cell, CellSet, Shape};

use crate::aim::survey::marginal::{Marginal, by_shape};
use crate::geometry::form::corners_over;
use crate::geometry::{CELLS, PerCell};

/// The search is over when it has less chance than this of going on.
const NEGLIGIBLE: f32 = 0.01;

/// The hidden ships of one size.
struct SizeGroup {
    size: usize,
    /// The chance of each place that has not been tested, by its shape and corner.
    chances: Vec<(Shape, PerCell<f32>)>,
    ships: f32,
    unfound: f32,
}

/// The shots expected to strike each hidden ship once, by one who takes them as independent and learns nothing from a
/// hit.
pub(super) fn search_length(hidden: &[Marginal]) -> f32 {
    let mut groups: Vec<SizeGroup> = Vec::new();
    // A short ship is the slowest to find, so each ship's chance is shared among its cells.
    let mut worth = [0.0; CELLS];
    let mut cells = CellSet::EMPTY;
    for same in hidden.chunk_by(|one, next| one.size() == next.size()) {
        groups.push(SizeGroup::new(same));
        for marginal in same {
            cells |= marginal.place.cells();
            for cell in marginal.indices() {
                worth[cell] += marginal.chance / marginal.size() as f32;
            }
        }
    }

    let mut shots = 0.0;
    loop {
        let goes_on = 1.0 - groups.iter().map(SizeGroup::all_found).product::<f32>();
        let best = cells
            .iter()
            .max_by(|a, b| worth[a.index()].total_cmp(&worth[b.index()]));
        let Some(cell) = best.filter(|_| goes_on > NEGLIGIBLE) else {
            return shots;
        };
        shots += goes_on;
        cells.remove(cell);
        for group in &mut groups {
            group.test(cell, &mut worth);
        }
    }
}

impl SizeGroup {
    /// `marginals` must not be empty, and must all be of one size.
    fn new(marginals: &[Marginal]) -> Self {
        let mut chances: Vec<(Shape, PerCell<f32>)> = Vec::new();
        for (shape, same) in by_shape(marginals) {
            let known = chances.iter().position(|(other, _)| *other == shape);
            let index = known.unwrap_or_else(|| {
                chances.push((shape, [0.0; CELLS]));
                chances.len() - 1
            });
            for marginal in same {
                chances[index].1[marginal.place.corner.index()] += marginal.chance;
            }
        }
        let ships = marginals.iter().map(|marginal| marginal.chance).sum();
        Self {
            size: marginals[0].size(),
            chances,
            ships,
            unfound: ships,
        }
    }

    fn test(&mut self, cell: Cell, worth: &mut PerCell<f32>) {
        for (shape, chances) in &mut self.chances {
            for corner in corners_over(cell, *shape) {
                let chance = std::mem::take(&mut chances[corner.index()]);
                self.unfound -= chance;
                for covered in shape.at(corner).indices() {
                    worth[covered] -= chance / self.size as f32;
                }
            }
        }
    }

    fn all_found(&self) -> f32 {
        let one_unfound = (self.unfound / self.ships).clamp(0.0, 1.0);
        let mut all_found = 1.0 - self.ships.fract() * one_unfound;
        for _ in 0..self.ships as usize {
            all_found *= 1.0 - one_unfound;
        }
        all_found
    }
}
