//! Odds by sampling, for positions that cannot be counted.

mod draw;
mod sample;
mod walk;

use battleship_rules::Dice;

use crate::evidence::Evidence;
use crate::geometry::PerCell;
use crate::work::Work;

pub(crate) struct Estimate {
    pub shares: PerCell<f64>,
    /// Whether the shares come from layouts that agree with every answer, and not from near misses.
    pub explained: bool,
}

/// A rough number of layouts, from a few draws. It is 0 when none of them succeeded.
pub(crate) fn rough_count(evidence: &Evidence) -> f64 {
    let (sample, draws) = draw::sample(
        evidence,
        100.0,
        &mut Work::new(1_000_000),
        &mut Dice::new(0),
    );
    sample.weight / draws.max(1) as f64
}

/// Draws independent layouts until they are worth `wanted`. Where too few draws succeed, walks among layouts instead.
/// Each of the two may do this much `work`.
pub(crate) fn estimate(evidence: &Evidence, wanted: f64, work: u64) -> Estimate {
    let mut dice = Dice::new(1);
    let (drawn, _) = draw::sample(evidence, wanted, &mut Work::new(work), &mut dice);
    if drawn.worth() >= wanted / 10.0 {
        return Estimate {
            shares: drawn.shares(),
            explained: true,
        };
    }
    let walk::Walked { legal, near } = walk::walk(evidence, work, &mut dice);
    // Successive layouts of a walk are much alike, so each is worth far less than a draw.
    let best = if legal.worth() / 20.0 > drawn.worth() {
        legal
    } else {
        drawn
    };
    let explained = best.weight > 0.0;
    Estimate {
        shares: if explained {
            best.shares()
        } else {
            near.shares()
        },
        explained,
    }
}
