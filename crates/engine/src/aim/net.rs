//! Nets: small sets of cells that meet every place where a ship could lie.
//!
//! Most games end in a hunt for the shortest ship, so a shot that belongs to a small net is worth more than its odds.

use battleship_rules::{Cell, CellSet, Direction};

use super::claim::Claim;
use crate::geometry::PerCell;

/// Claims below this share of the likeliest are left out of nets.
const FAINT: f32 = 0.08;

/// The places where a hidden ship of one size could lie.
pub(super) struct Net {
    size: usize,
    /// The top or left cells, by direction.
    starts: [CellSet; 2],
}

impl Net {
    pub fn new(claims: &[Claim], size: usize) -> Self {
        let hidden = claims
            .iter()
            .filter(|claim| claim.size == size && claim.unhit == size);
        let faint = FAINT * hidden.clone().map(|claim| claim.chance).fold(0.0, f32::max);
        let mut starts = [CellSet::EMPTY; 2];
        hidden
            .filter(|claim| claim.chance >= faint)
            .for_each(|c| starts[c.position.direction as usize].insert(c.position.at));
        Self { size, starts }
    }

    /// For each cell, in how many of its two lines a shot there lowers the number of shots that the line needs.
    pub fn cuts(&self) -> PerCell<f32> {
        let mut cuts = [0.0; 256];
        for (starts, step) in self
            .starts
            .into_iter()
            .zip([(Direction::Across, 1), (Direction::Down, 16)])
        {
            let (direction, step) = step;
            for first in (starts - starts.forward(direction)).iter() {
                let more = (1..).take_while(|&i| {
                    first
                        .step(direction, i)
                        .is_some_and(|next| starts.contains(next))
                });
                let length = self.size + more.count();
                for offset in (0..length).filter(|offset| offset % self.size >= length % self.size)
                {
                    cuts[(first.index() + offset * step) % 256] += 1.0;
                }
            }
        }
        cuts
    }

    /// For each cell, how much worse than the best diagonal lattice the best one through that cell is: by the shots
    /// expected to find the ship, and by the shots that make sure of it.
    pub fn lattice_excess(&self, cells: &[Cell], chance: &PerCell<f32>) -> [PerCell<f32>; 2] {
        let size = self.size;
        let lattices = |cell: Cell| {
            [
                (cell.row() + cell.column()) % size,
                size + (cell.row() + 16 * size - cell.column()) % size,
            ]
        };
        let mut ranked: Vec<(f32, Cell)> = cells
            .iter()
            .map(|&cell| (chance[cell.index()], cell))
            .collect();
        ranked.sort_unstable_by_key(|&(chance, _)| std::cmp::Reverse(chance.to_bits()));
        let likeliest = ranked.first().map_or(0.0, |first| first.0);
        let (mut shots, mut expected, mut total) = ([0.0f32; 32], [0.0f32; 32], f32::MIN_POSITIVE);
        for &(chance, cell) in ranked
            .iter()
            .take_while(|(chance, _)| *chance > FAINT * likeliest)
        {
            total += chance / size as f32;
            for lattice in lattices(cell) {
                shots[lattice] += 1.0;
                expected[lattice] += shots[lattice] * chance;
            }
        }
        [expected.map(|sum| sum / total), shots].map(|costs| {
            let least = costs[..2 * size].iter().copied().fold(f32::MAX, f32::min);
            let mut excess = [0.0; 256];
            for &cell in cells {
                let [a, b] = lattices(cell);
                let over = costs[a].min(costs[b]) - least;
                excess[cell.index()] = over / (over + 2.0);
            }
            excess
        })
    }

    /// For a ship of size 2, the cells that belong to some smallest net.
    ///
    /// The places are the edges of a bipartite graph and a net is a vertex cover. A cell is in some smallest cover
    /// just when every largest matching uses it: when no alternating path reaches it from an unmatched cell.
    pub fn smallest(&self) -> CellSet {
        if self.size != 2 {
            return CellSet::EMPTY;
        }
        let [across, down] = self.starts;
        let cells =
            across | down | across.forward(Direction::Across) | down.forward(Direction::Down);
        let mut mates: PerCell<Option<Cell>> = [None; 256];
        for cell in cells
            .iter()
            .filter(|cell| (cell.row() + cell.column()) % 2 == 0)
        {
            self.augment(cell, &mut mates, &mut CellSet::default());
        }
        let mut avoidable: CellSet = cells
            .iter()
            .filter(|cell| mates[cell.index()].is_none())
            .collect();
        let mut frontier = avoidable;
        while !frontier.is_empty() {
            frontier = self
                .neighbours(frontier)
                .iter()
                .filter_map(|cell| mates[cell.index()])
                .collect::<CellSet>()
                - avoidable;
            avoidable |= frontier;
        }
        cells - avoidable
    }

    fn augment(&self, cell: Cell, mates: &mut PerCell<Option<Cell>>, seen: &mut CellSet) -> bool {
        let untried = self.neighbours(cell.into()) - *seen;
        *seen |= untried;
        let single = untried.iter().find(|other| mates[other.index()].is_none());
        let freed = || {
            untried.iter().find(|other| {
                mates[other.index()].is_some_and(|mate| self.augment(mate, mates, seen))
            })
        };
        let Some(other) = single.or_else(freed) else {
            return false;
        };
        (mates[cell.index()], mates[other.index()]) = (Some(other), Some(cell));
        true
    }

    fn neighbours(&self, cells: CellSet) -> CellSet {
        let along = |direction: Direction| {
            let starts = self.starts[direction as usize];
            (cells & starts).forward(direction) | (cells.back(direction) & starts)
        };
        along(Direction::Across) | along(Direction::Down)
    }
}
