//! How hard to try for the odds of one position.

use crate::count::memory::{self, MemoryBudget};

/// A review of no more positions than this gives each a brief effort.
const USUAL_POSITIONS: u64 = 30;

/// The [work](crate::work::Work) that each method may do. They are tried in this order, and most give up at once on a
/// position that is beyond them.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub lines_work: u64,
    pub sweep_work: u64,
    pub sweep_memory: &'static MemoryBudget,
    pub enumerating_work: u64,
    pub draw_work: u64,
    pub walk_work: u64,
    /// The effective size of the sample to draw, in independent layouts.
    pub sample: f64,
    /// If draws give no more error than this, there is no walk.
    pub tolerable_error: f64,
}

impl Effort {
    /// The effort for one position that someone is waiting for.
    pub const FULL: Self = Self {
        lines_work: 700_000_000,
        sweep_work: 1_600_000_000,
        sweep_memory: &memory::LARGE,
        enumerating_work: 60_000_000,
        draw_work: 400_000_000,
        walk_work: 600_000_000,
        sample: 60_000.0,
        tolerable_error: 0.02,
    };

    /// The effort for a hint, which a game waits for.
    pub const PROMPT: Self = Self {
        lines_work: 150_000_000,
        sweep_work: 170_000_000,
        enumerating_work: 30_000_000,
        draw_work: 60_000_000,
        walk_work: 60_000_000,
        sample: 20_000.0,
        tolerable_error: 0.05,
        ..Self::FULL
    };

    /// The effort for one position among many.
    pub const BRIEF: Self = Self {
        lines_work: 150_000_000,
        sweep_work: 40_000_000,
        sweep_memory: &memory::SMALL,
        enumerating_work: 10_000_000,
        draw_work: 10_000_000,
        walk_work: 20_000_000,
        sample: 1_500.0,
        tolerable_error: 0.15,
    };

    /// The effort for each of the many positions that are tried in finding what makes one impossible.
    pub const MINIMAL: Self = Self {
        lines_work: 2_000_000,
        sweep_work: 4_000_000,
        enumerating_work: 1_000_000,
        ..Self::BRIEF
    };

    /// The effort for each of one side's positions in a review, so that a long game takes little more than a short one.
    pub fn for_each_of(positions: usize) -> Self {
        let share = |work: u64| work * USUAL_POSITIONS / USUAL_POSITIONS.max(positions as u64);
        let brief = Self::BRIEF;
        Self {
            lines_work: share(brief.lines_work),
            sweep_work: share(brief.sweep_work),
            enumerating_work: share(brief.enumerating_work),
            draw_work: share(brief.draw_work),
            walk_work: share(brief.walk_work),
            ..brief
        }
    }
}
