//! One model of how somebody places ships.

use std::sync::Arc;

use battleship_rules::{Cell, Direction, Grid, Position, RuleSet};

use crate::geometry::{PerCell, indices};
use crate::positions::PerPosition;

const FITTING_ROUNDS: usize = 16;

/// Each ship is drawn by its own weights, and the fleet is drawn again if any two clash.
#[derive(Clone, Debug)]
pub(crate) struct Habit {
    /// Whether ships that touch are left as they are, or count as a clash.
    pub touching: bool,
    /// By size: the chance of each position. The fleet's sizes alone are filled in.
    weights: Arc<Vec<Option<Box<PerPosition>>>>,
    /// By two sizes: the chance that such ships do not clash.
    clearance: [[f64; 17]; 17],
    /// The chance that a whole fleet has no clash, taking its pairs as independent.
    pub fleet_clearance: f64,
}

impl Habit {
    /// Every legal layout is as likely as any other.
    pub fn uniform(rules: &RuleSet) -> Self {
        Self::new(rules, Arc::new(even_weights(rules)), rules.touching())
    }

    /// The habit, near to uniform, whose ships cover each region about in proportion to its cells' `occupancy`.
    pub fn fitted(
        rules: &RuleSet,
        occupancy: &PerCell<f64>,
        region: impl Fn(Cell) -> usize,
    ) -> Self {
        let mut weights = even_weights(rules);
        let mut sizes: Vec<(usize, Vec<Position>, f64)> = Vec::new();
        for size in (1..weights.len()).filter(|&size| weights[size].is_some()) {
            let ships = rules.fleet().filter(|class| class.size() == size).count();
            sizes.push((size, rules.positions(size).collect(), ships as f64));
        }
        // Expectation maximisation: each position grows by how far its cells fall short, on average.
        for _ in 0..FITTING_ROUNDS {
            let mut covered = [f64::MIN_POSITIVE; 256];
            for ((size, positions, ships), weights) in sizes.iter().zip(weights.iter().flatten()) {
                for &position in positions {
                    let weight = ships * weights[position];
                    indices(position, *size).for_each(|cell| covered[cell] += weight);
                }
            }
            let (mut regions, mut shortfall) = ([(0.0, 0.0); 256], [0.0; 256]);
            for cell in rules.board().iter() {
                regions[region(cell)].0 += occupancy[cell.index()];
                regions[region(cell)].1 += covered[cell.index()];
            }
            for cell in rules.board().iter() {
                shortfall[cell.index()] = regions[region(cell)].0 / regions[region(cell)].1;
            }
            for ((size, positions, _), weights) in sizes.iter().zip(weights.iter_mut().flatten()) {
                for &position in positions {
                    let growth: f64 = indices(position, *size).map(|cell| shortfall[cell]).sum();
                    weights[position] *= growth;
                }
                weights.normalise();
            }
        }
        Self::new(rules, Arc::new(weights), rules.touching())
    }

    /// The same habit in someone who never lets ships touch.
    pub fn apart(&self, rules: &RuleSet) -> Self {
        Self::new(rules, self.weights.clone(), false)
    }

    fn new(rules: &RuleSet, weights: Arc<Vec<Option<Box<PerPosition>>>>, touching: bool) -> Self {
        let mut habit = Self {
            touching,
            weights,
            clearance: [[1.0; 17]; 17],
            fleet_clearance: 1.0,
        };
        let sizes: Vec<usize> = (1..habit.weights.len())
            .filter(|&size| habit.weights[size].is_some())
            .collect();
        for &a in &sizes {
            let sums = habit.weights(a).0.each_ref().map(corner_sums);
            for &b in sizes.iter().filter(|&&b| b >= a) {
                let clash: f64 = rules
                    .positions(b)
                    .map(|at| habit.weight(b, at) * habit.clash(&sums, a, b, at))
                    .sum();
                habit.clearance[a][b] = (1.0 - clash).max(1e-3);
                habit.clearance[b][a] = habit.clearance[a][b];
            }
        }
        habit.fleet_clearance = habit.clearance_of(rules.fleet().map(|class| class.size()));
        habit
    }

    /// The chance that a ship of size `a` clashes with one of size `b` at a position. The starts from which it would
    /// are a rectangle, so their weight is read from the corner sums.
    fn clash(&self, sums: &[[[f64; 17]; 17]; 2], a: usize, b: usize, position: Position) -> f64 {
        let margin = usize::from(!self.touching);
        let shape = |size, direction| {
            if direction == Direction::Across {
                (1, size)
            } else {
                (size, 1)
            }
        };
        let span = |at: usize, own: usize, other: usize| {
            (
                (at + 1).saturating_sub(own + margin),
                (at + other + margin).min(16),
            )
        };
        let (height, width) = shape(b, position.direction);
        let along = |direction: Direction| {
            let (own_height, own_width) = shape(a, direction);
            let (top, bottom) = span(position.at.row(), own_height, height);
            let (left, right) = span(position.at.column(), own_width, width);
            let sums = &sums[direction as usize];
            sums[bottom][right] - sums[top][right] - sums[bottom][left] + sums[top][left]
        };
        along(Direction::Across) + along(Direction::Down)
    }

    #[inline]
    pub fn weights(&self, size: usize) -> &PerPosition {
        self.weights[size].as_deref().unwrap_or(&PerPosition::ZERO)
    }

    #[inline]
    pub fn weight(&self, size: usize, position: Position) -> f64 {
        self.weights(size)[position]
    }

    /// The chance that no two ships of these sizes clash, taking the pairs as independent.
    pub fn clearance_of(&self, mut sizes: impl Iterator<Item = usize> + Clone) -> f64 {
        let mut clearance = 1.0;
        while let Some(size) = sizes.next() {
            clearance *= sizes
                .clone()
                .map(|other| self.clearance[size][other])
                .product::<f64>();
        }
        clearance
    }

    /// The chance of this very fleet.
    pub fn chance_of(&self, fleet: &Grid) -> f64 {
        let meets_another = |ship: &battleship_rules::Ship| {
            ship.cells().halo().intersects(fleet.cells() - ship.cells())
        };
        if !self.touching && fleet.ships().iter().any(meets_another) {
            return 0.0;
        }
        let weights = fleet
            .ships()
            .iter()
            .map(|ship| self.weight(ship.size(), ship.position()));
        weights.product::<f64>() / self.fleet_clearance
    }
}

/// 0 on the rim, 1 on the next ring, and 2 anywhere further in.
pub(super) fn ring(rules: &RuleSet, cell: Cell) -> usize {
    cell.row()
        .min(cell.column())
        .min(rules.rows() - 1 - cell.row())
        .min(rules.columns() - 1 - cell.column())
        .min(2)
}

fn even_weights(rules: &RuleSet) -> Vec<Option<Box<PerPosition>>> {
    let mut by_size = vec![None; 17];
    for size in rules.classes().iter().map(|class| class.size()) {
        let mut weights = Box::new(PerPosition::ZERO);
        rules
            .positions(size)
            .for_each(|position| weights[position] = 1.0);
        weights.normalise();
        by_size[size] = Some(weights);
    }
    by_size
}

/// Entry `[row][column]` is the weight of all the cells above and to the left of that corner.
fn corner_sums(weights: &PerCell<f64>) -> [[f64; 17]; 17] {
    let mut sums = [[0.0; 17]; 17];
    for (row, weights) in weights.chunks(16).enumerate() {
        let mut in_row = 0.0;
        for (column, weight) in weights.iter().enumerate() {
            in_row += weight;
            sums[row + 1][column + 1] = sums[row][column + 1] + in_row;
        }
    }
    sums
}
