//! The layout that a walk has come to, and its moves.

use battleship_rules::{Cell, Dice};

use crate::evidence::Evidence;
use crate::geometry::{CELLS, Form, PerCell, Placement, SIDE};

/// One move in this many lifts two ships, which lets them change places.
const MOVES_PER_PAIR: usize = 3;
/// The size of the table of weights, which is indexed by a placement's added faults plus `SIDE`. Any more faults share
/// the last entry.
const WEIGHTS: usize = 64;

pub(super) struct Walker<'a> {
    forms: &'a [Form],
    /// Each ship's placements.
    ships: &'a [Vec<Placement>],
    /// The ships that have more than one placement.
    movable: Vec<usize>,
    pub layout: Vec<Placement>,
    /// The bare hits, and the pairs of cells of different ships that are too near.
    pub faults: i32,
    is_hit: PerCell<bool>,
    /// The cells that are too near to each.
    near: Vec<Vec<u8>>,
    /// How many ships lie on each cell.
    cover: PerCell<u8>,
    /// The faults that one more ship would add by lying on each cell. The second half is padding.
    costs: [i16; 2 * CELLS],
    weights: [f64; WEIGHTS],
    /// What [`Walker::weigh`] found: the weight of each placement and of all those before it.
    running_weights: Vec<f64>,
    /// Scratch space for [`Walker::weigh`]: for each shape, the faults that it would add at each corner, plus `SIDE`.
    added_faults: Vec<PerCell<i16>>,
}

impl<'a> Walker<'a> {
    /// Lays each ship at any of its placements. Returns `None` if one has none.
    pub fn start(
        evidence: &'a Evidence,
        ships: &'a [Vec<Placement>],
        dice: &mut Dice,
    ) -> Option<Self> {
        let cells = (0..=u8::MAX).map(Cell::from_index);
        let near = |cell: Cell| {
            evidence
                .zone(cell.into())
                .iter()
                .map(|near| near.index() as u8)
                .collect()
        };
        let mut walker = Self {
            forms: &evidence.forms,
            ships,
            movable: (0..ships.len())
                .filter(|&ship| ships[ship].len() > 1)
                .collect(),
            layout: Vec::new(),
            faults: evidence.hits.len() as i32,
            is_hit: [false; CELLS],
            near: cells.map(near).collect(),
            cover: [0; CELLS],
            costs: [0; 2 * CELLS],
            weights: [1.0; WEIGHTS],
            running_weights: Vec::new(),
            added_faults: Vec::new(),
        };
        for hit in evidence.hits.iter() {
            walker.is_hit[hit.index()] = true;
            walker.costs[hit.index()] = -1;
        }
        for (ship, placements) in ships.iter().enumerate() {
            let placement = *dice.pick(placements.iter())?;
            walker.layout.push(placement);
            walker.lay(ship, placement);
        }
        Some(walker)
    }

    pub fn set_leniency(&mut self, leniency: f64) {
        for faults in 1..WEIGHTS {
            self.weights[faults] = self.weights[faults - 1] * leniency;
        }
    }

    pub fn step(&mut self, dice: &mut Dice) {
        let mut pick = || self.movable.get(dice.below(self.movable.len())).copied();
        let (Some(ship), Some(other)) = (pick(), pick()) else {
            return;
        };
        if ship != other && dice.below(MOVES_PER_PAIR) == 0 {
            self.move_both(ship, other, dice);
        } else {
            self.move_one(ship, dice);
        }
    }

    /// Lays a ship again, at each of its placements in proportion to the layout's weight.
    fn move_one(&mut self, ship: usize, dice: &mut Dice) {
        self.lift(ship);
        let total = self.weigh(ship);
        self.lay_by_weight(ship, total, dice);
    }

    /// The first is laid as if the second was not there. Metropolis's rule then undoes the bias of that.
    fn move_both(&mut self, first: usize, second: usize, dice: &mut Dice) {
        let before = [self.layout[first], self.layout[second]];
        self.lift(second);
        let room_before = self.weigh(second);
        self.move_one(first, dice);
        let room = self.weigh(second);
        if dice.fraction() * room_before < room {
            self.lay_by_weight(second, room, dice);
        } else {
            self.lift(first);
            self.lay(first, before[0]);
            self.lay(second, before[1]);
        }
    }

    /// Returns the weight of all of a lifted ship's placements.
    fn weigh(&mut self, ship: usize) -> f64 {
        let placements = &self.ships[ship];
        self.added_faults.clear();
        for shape in self.forms[placements[0].form].shapes.all() {
            let mut faults = [SIDE as i16; CELLS];
            for offset in shape.cells() {
                for (sum, cost) in faults.iter_mut().zip(&self.costs[offset.index()..]) {
                    *sum += cost;
                }
            }
            self.added_faults.push(faults);
        }
        let mut total = 0.0;
        self.running_weights.resize(placements.len(), 0.0);
        for (running, Placement { id, .. }) in self.running_weights.iter_mut().zip(placements) {
            let faults = self.added_faults[usize::from(id.shape)][id.corner.index()] as usize;
            total += self.weights[faults.min(WEIGHTS - 1)];
            *running = total;
        }
        total
    }

    fn lay_by_weight(&mut self, ship: usize, total: f64, dice: &mut Dice) {
        let roll = dice.fraction() * total;
        let picked = self.running_weights.partition_point(|&sum| sum <= roll);
        let placements = &self.ships[ship];
        self.lay(ship, placements[picked.min(placements.len() - 1)]);
    }

    fn lay(&mut self, ship: usize, placement: Placement) {
        self.layout[ship] = placement;
        self.faults += self.cost_of(&placement);
        for cell in placement.indices() {
            self.costs[cell] += i16::from(self.is_hit[cell] && self.cover[cell] == 0);
            self.cover[cell] += 1;
            for &near in &self.near[cell] {
                self.costs[usize::from(near)] += 1;
            }
        }
    }

    fn lift(&mut self, ship: usize) {
        let placement = self.layout[ship];
        for cell in placement.indices() {
            self.cover[cell] -= 1;
            self.costs[cell] -= i16::from(self.is_hit[cell] && self.cover[cell] == 0);
            for &near in &self.near[cell] {
                self.costs[usize::from(near)] -= 1;
            }
        }
        self.faults -= self.cost_of(&placement);
    }

    fn cost_of(&self, placement: &Placement) -> i32 {
        placement
            .indices()
            .map(|cell| i32::from(self.costs[cell]))
            .sum()
    }
}
