//! The animation of hits and sinkings.

use battleship_rules::{Cell, CellSet, Seat};
use battleship_table::{Shot, ShotOutcome};

const FRAMES: usize = 6;
/// The frames in which a hit is lit.
const BLINKS: [usize; 3] = [0, 1, 4];
/// A sinking's ring widens by a cell in this many frames.
const FRAMES_PER_RING: usize = 2;

#[derive(Default)]
pub struct Blasts(Vec<Blast>);

struct Blast {
    shot: Shot,
    /// In frames.
    age: usize,
}

impl Blasts {
    pub fn add(&mut self, shot: Shot) {
        if shot.outcome != ShotOutcome::Miss {
            self.0.push(Blast { shot, age: 0 });
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn tick(&mut self) {
        for blast in &mut self.0 {
            blast.age += 1;
        }
        self.0.retain(|blast| blast.age < FRAMES);
    }

    /// The cells that a seat's shots light in this frame.
    pub fn lit_by(&self, shooter: Seat) -> CellSet {
        let mut lit = CellSet::EMPTY;
        for blast in self.0.iter().filter(|blast| blast.shot.seat == shooter) {
            lit |= blast.lit();
        }
        lit
    }
}

impl Blast {
    /// A hit blinks, and a sinking sends out a ring.
    fn lit(&self) -> CellSet {
        let cell = self.shot.cell;
        let radius = self.age / FRAMES_PER_RING;
        if self.shot.outcome == ShotOutcome::Sunk && radius > 0 {
            within(cell, radius) - within(cell, radius - 1)
        } else if BLINKS.contains(&self.age) {
            cell.into()
        } else {
            CellSet::EMPTY
        }
    }
}

fn within(cell: Cell, steps: usize) -> CellSet {
    let mut cells = CellSet::from(cell);
    for _ in 0..steps {
        cells = cells.halo();
    }
    cells
}
