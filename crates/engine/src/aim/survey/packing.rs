//! Correcting the hidden ships' chances for their clashes, where ships may not touch.
//!
//! Such a ship, with the water to its right and below, is a block that overlaps no other. Boards are often so full of
//! blocks that a first-order correction is far off, so this iterates the lattice form of fundamental measure theory:
//! a block's chance goes as the chance that each of its cells is free, over that for each join between two of them,
//! times that for each corner between four. The joins and the corners undo what the cells count more than once.

use battleship_rules::{Cell, Shape};

use super::marginal::{Marginal, by_shape};
use super::overlaps::HiddenKind;
use crate::geometry::SIDE;

const ROUNDS: usize = 5;
/// The share of the way to its new chance that a marginal goes in a round. Going all the way would swing for ever.
const STEP: f32 = 0.6;
/// No site is taken as less likely than this to be free, since the blocks are only estimated.
const MIN_FREE: f32 = 0.02;
const WIDTH: usize = SIDE + 1;

/// The sites of one sort. A block has one for each cell of its ship, and those up to so many rows and columns further.
struct SiteLayer {
    more_rows: usize,
    more_columns: usize,
}

/// Cells, the two ways of join, and corners.
const LAYERS: [SiteLayer; 4] = [
    SiteLayer {
        more_rows: 1,
        more_columns: 1,
    },
    SiteLayer {
        more_rows: 1,
        more_columns: 0,
    },
    SiteLayer {
        more_rows: 0,
        more_columns: 1,
    },
    SiteLayer {
        more_rows: 0,
        more_columns: 0,
    },
];

/// For each layer, how many blocks to expect on each site.
type SiteOccupancy = [[f32; WIDTH * WIDTH]; LAYERS.len()];

/// Makes each hidden ship less likely where the others would be in its way, and keeps each kind's total.
pub(crate) fn pack(kinds: &mut [HiddenKind]) {
    if kinds.iter().map(|kind| kind.ships).sum::<usize>() < 2 {
        return;
    }
    let priors: Vec<Vec<f32>> = kinds
        .iter()
        .map(|kind| {
            kind.marginals
                .iter()
                .map(|marginal| marginal.chance)
                .collect()
        })
        .collect();
    let mut occupancies: Vec<SiteOccupancy> = kinds
        .iter()
        .map(|kind| occupancy(&kind.marginals))
        .collect();
    for _ in 0..ROUNDS {
        for (index, kind) in kinds.iter_mut().enumerate() {
            if !kind.marginals.is_empty() {
                let free = free_of_others(&occupancies, index, kind.ships);
                settle(&mut kind.marginals, &priors[index], &free);
                occupancies[index] = occupancy(&kind.marginals);
            }
        }
    }
}

fn occupancy(marginals: &[Marginal]) -> SiteOccupancy {
    let mut occupancy = [[0.0; WIDTH * WIDTH]; LAYERS.len()];
    for (block, same) in Block::of_each_shape(marginals) {
        for marginal in same {
            for (layer, sites) in occupancy.iter_mut().enumerate() {
                for site in block.sites(layer, marginal.place.corner) {
                    sites[site] += marginal.chance;
                }
            }
        }
    }
    occupancy
}

/// The chance that each site is free. A ship cannot clash with itself, so one of its own kind is left out.
fn free_of_others(occupancies: &[SiteOccupancy], own: usize, ships: usize) -> SiteOccupancy {
    let mut free = [[1.0; WIDTH * WIDTH]; LAYERS.len()];
    for (index, occupancy) in occupancies.iter().enumerate() {
        let others = if index == own {
            1.0 - 1.0 / ships as f32
        } else {
            1.0
        };
        for (free, blocks) in free
            .as_flattened_mut()
            .iter_mut()
            .zip(occupancy.as_flattened())
        {
            *free = (*free - others * blocks).max(MIN_FREE);
        }
    }
    free
}

fn settle(marginals: &mut [Marginal], priors: &[f32], free: &SiteOccupancy) {
    let mut weights = Vec::with_capacity(marginals.len());
    for (block, same) in Block::of_each_shape(marginals) {
        for marginal in same {
            let [cells, joins_across, joins_down, corners] = std::array::from_fn(|layer| {
                let sites = block.sites(layer, marginal.place.corner);
                sites
                    .map(|site| f64::from(free[layer][site]))
                    .product::<f64>()
            });
            let prior = f64::from(priors[weights.len()]);
            weights.push(prior * cells * corners / (joins_across * joins_down));
        }
    }
    let scale = f64::from(priors.iter().sum::<f32>()) / weights.iter().sum::<f64>();
    for (marginal, weight) in marginals.iter_mut().zip(weights) {
        marginal.chance += STEP * ((weight * scale) as f32 - marginal.chance);
    }
}

/// For each layer, the sites of a shape that is in the top left corner.
struct Block([Vec<usize>; LAYERS.len()]);

impl Block {
    fn new(shape: Shape) -> Self {
        Self(LAYERS.map(|layer| {
            let mut is_in_block = [false; WIDTH * WIDTH];
            for row in 0..=layer.more_rows {
                for column in 0..=layer.more_columns {
                    for cell in shape.cells() {
                        is_in_block[site_of(cell) + row * WIDTH + column] = true;
                    }
                }
            }
            let sites = 0..(shape.height() + 1) * WIDTH;
            sites.filter(|&site| is_in_block[site]).collect()
        }))
    }

    fn of_each_shape(marginals: &[Marginal]) -> impl Iterator<Item = (Self, &[Marginal])> {
        by_shape(marginals).map(|(shape, same)| (Self::new(shape), same))
    }

    #[inline]
    fn sites(&self, layer: usize, corner: Cell) -> impl Iterator<Item = usize> {
        let first = site_of(corner);
        self.0[layer].iter().map(move |site| first + site)
    }
}

fn site_of(cell: Cell) -> usize {
    cell.row() * WIDTH + cell.column()
}
