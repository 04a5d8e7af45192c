//! Odds by sampling, for positions that cannot be counted.

mod draw;
mod sample;
mod walk;

use battleship_rules::Dice;

use crate::evidence::Evidence;
use crate::geometry::PerCell;
use crate::work::Work;

/// The worth of the sample behind a rough count, and the most work to spend on it.
const ROUGH_WORTH: f64 = 100.0;
const ROUGH_WORK: u64 = 1_000_000;
/// Draws that fall short of the worth wanted by more than this factor are not enough alone.
const TOLERABLE_SHORTFALL: f64 = 10.0;
/// Successive layouts of a walk are much alike, so it takes this many to be worth one draw.
const STEPS_PER_DRAW: f64 = 20.0;

/// The dice are fixed, so that a chart always gives the same odds.
const ROUGH_SEED: u64 = 0;
const ESTIMATE_SEED: u64 = 1;

pub(crate) struct Estimate {
    pub shares: PerCell<f64>,
    /// Whether the shares come from layouts that agree with every answer, and not from near misses.
    pub explained: bool,
}

/// A rough number of layouts, from a few draws. It is 0 when none of them succeeded.
pub(crate) fn rough_count(evidence: &Evidence) -> f64 {
    let mut work = Work::new(ROUGH_WORK);
    let mut dice = Dice::new(ROUGH_SEED);
    draw::sample(evidence, ROUGH_WORTH, &mut work, &mut dice).layouts()
}

/// Draws independent layouts until they are worth `wanted`. Where too few draws succeed, walks among layouts instead.
/// Each of the two may do this much `work`.
pub(crate) fn estimate(evidence: &Evidence, wanted: f64, work: u64) -> Estimate {
    let mut dice = Dice::new(ESTIMATE_SEED);
    let mut best = draw::sample(evidence, wanted, &mut Work::new(work), &mut dice).sample;
    if best.worth() < wanted / TOLERABLE_SHORTFALL {
        let walked = walk::walk(evidence, work, &mut dice);
        if walked.legal.worth() / STEPS_PER_DRAW > best.worth() {
            best = walked.legal;
        }
        if best.is_empty() {
            return Estimate {
                shares: walked.near.shares(),
                explained: false,
            };
        }
    }
    Estimate {
        shares: best.shares(),
        explained: true,
    }
}
