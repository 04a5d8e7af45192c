//! A ship that has been picked up. At the table it stays where it was until it is dropped.

use battleship_protocol::PlacedShip;
use battleship_rules::{Cell, Place, RuleSet};

#[derive(Clone, Copy)]
pub struct HeldShip {
    pub slot: usize,
    pub place: Place,
    /// Which of the ship's cells, in reading order, is under the cursor.
    grip: usize,
    /// Whether the ship is being dragged, so that releasing the button drops it.
    pub is_dragged: bool,
}

impl HeldShip {
    /// Picks a ship up by one of its cells.
    pub fn by(cell: Cell, ship: &PlacedShip) -> Option<Self> {
        Some(Self {
            slot: ship.slot,
            place: ship.place()?,
            grip: ship.cells().iter().position(|each| each == cell)?,
            is_dragged: false,
        })
    }

    /// Carries the ship toward a cell, as far as the edges allow, and returns the cell that it is then held by.
    pub fn carry(&mut self, to: Cell, rules: &RuleSet) -> Cell {
        let shape = self.place.shape;
        let grip = shape.cells().nth(self.grip).unwrap_or(to);
        let start = |to: usize, grip: usize, side: usize, span: usize| {
            to.saturating_sub(grip).min(side.saturating_sub(span))
        };
        let top = start(to.row(), grip.row(), rules.rows(), shape.height());
        let left = start(to.column(), grip.column(), rules.columns(), shape.width());
        self.place.corner = Cell::new(top, left).unwrap_or(to);
        let gripped = self.place.cells().nth(self.grip);
        gripped
            .filter(|&cell| rules.board().contains(cell))
            .unwrap_or(to)
    }
}
