//! How hard to try for the odds of one position.

/// The [work](crate::work::Work) that each method may do. They are tried in this order, and most give up at once on a
/// position that is beyond them.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub lines_work: u64,
    pub sweep_work: u64,
    pub enumerating_work: u64,
    pub draw_work: u64,
    pub walk_work: u64,
    /// The worth of the sample to draw, in independent layouts.
    pub sample: f64,
    /// If draws give no more error than this, there is no walk.
    pub tolerable_error: f64,
}

impl Effort {
    /// For one position that someone is waiting for.
    pub const FULL: Self = Self {
        lines_work: 700_000_000,
        sweep_work: 4_000_000_000,
        enumerating_work: 60_000_000,
        draw_work: 400_000_000,
        walk_work: 600_000_000,
        sample: 60_000.0,
        tolerable_error: 0.02,
    };

    /// For each of a whole game's positions.
    pub const BRIEF: Self = Self {
        lines_work: 150_000_000,
        sweep_work: 40_000_000,
        enumerating_work: 10_000_000,
        draw_work: 10_000_000,
        walk_work: 20_000_000,
        sample: 1_500.0,
        tolerable_error: 0.15,
    };

    /// For each of the many positions that are tried in finding what makes one impossible.
    pub const GLANCE: Self = Self {
        lines_work: 2_000_000,
        sweep_work: 4_000_000,
        enumerating_work: 1_000_000,
        ..Self::BRIEF
    };
}
