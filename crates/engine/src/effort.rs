//! How hard to try for the odds of one position.

use battleship_rules::RuleSet;

/// A board of more cells than this is *large*, and gets limits of its own.
const USUAL_CELLS: usize = 100;
/// Enough for the fast count of any position with five long ships on a 10×10 board.
const FAST_COUNT_WORK: u64 = 700_000_000;
/// On a large board the fast count may do this many times the work of each other method.
const LARGE_FAST_COUNT_FACTOR: u64 = 3;
/// Roughly what enumerating one layout costs.
const WORK_PER_LAYOUT: f64 = 150.0;

#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The work for each of enumerating, drawing and walking.
    pub work: u64,
    /// The worth of the sample to aim for, in independent layouts.
    pub sample: f64,
}

impl Effort {
    /// For each of a whole game's positions.
    pub const BRIEF: Self = Self {
        work: 10_000_000,
        sample: 1_500.0,
    };

    const FULL: Self = Self {
        work: 90_000_000,
        sample: 20_000.0,
    };

    const FULL_ON_A_LARGE_BOARD: Self = Self {
        work: 200_000_000,
        ..Self::FULL
    };

    /// For one position that someone is waiting for.
    pub fn full(rules: &RuleSet) -> Self {
        if is_large(rules) {
            Self::FULL_ON_A_LARGE_BOARD
        } else {
            Self::FULL
        }
    }

    pub fn fast_count_work(self, rules: &RuleSet) -> u64 {
        if is_large(rules) {
            LARGE_FAST_COUNT_FACTOR * self.work
        } else {
            FAST_COUNT_WORK
        }
    }

    /// About how many layouts can be enumerated one by one.
    pub fn enumerable_layouts(self) -> f64 {
        self.work as f64 / WORK_PER_LAYOUT
    }
}

fn is_large(rules: &RuleSet) -> bool {
    rules.board().len() > USUAL_CELLS
}
