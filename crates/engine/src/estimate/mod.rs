//! Odds by sampling, for positions that cannot be counted.

mod draw;
mod pooling;
mod sample;
mod walk;
mod walker;

use battleship_rules::Dice;

use self::pooling::pool;
use self::sample::Sample;
use crate::cover::Cover;
use crate::effort::Effort;
use crate::evidence::Evidence;
use crate::geometry::PerCell;
use crate::geometry::symmetry::Symmetry;
use crate::work::Work;

/// The effective size of the sample behind a rough count, and the most work to spend on it.
const ROUGH_SAMPLE_SIZE: f64 = 100.0;
const ROUGH_WORK: u64 = 1_000_000;
/// The draws behind a rough sum over the covers.
const ROUGH_COVERS: u32 = 400;
/// An estimate is made from this many independent batches, and their spread gives its error.
const BATCHES: usize = 8;
/// Draws are given up for a walk if their first batch is worth less than this share of what it should be.
const POOR_DRAWS: f64 = 0.02;

/// The dice are fixed, so that a position always gives the same odds.
const ROUGH_SEED: u64 = 0;
const ESTIMATE_SEED: u64 = 1;

pub(crate) struct Estimate {
    pub shares: PerCell<f64>,
    /// Every share is within this of the truth, at least 19 times in 20.
    pub error: f64,
    /// Whether the shares come from layouts that agree with every answer, and not from near misses.
    pub explained: bool,
}

/// A rough number of layouts, from a few draws. It is 0 when none of them succeeded.
pub(crate) fn rough_count(evidence: &Evidence) -> f64 {
    let mut work = Work::new(ROUGH_WORK);
    let mut dice = Dice::new(ROUGH_SEED);
    draw::sample(evidence, ROUGH_SAMPLE_SIZE, &mut work, &mut dice).weight
}

/// Roughly the sum of some value over all the covers, from a few draws.
pub(crate) fn rough_covers(evidence: &Evidence, value: impl Fn(&Cover) -> f64) -> f64 {
    let mut dice = Dice::new(ROUGH_SEED);
    let mut sum = 0.0;
    for _ in 0..ROUGH_COVERS {
        let mut cover = Cover::new(evidence);
        if let Some(weight) = cover.draw(evidence, &mut dice) {
            sum += weight * value(&cover);
        }
    }
    sum / f64::from(ROUGH_COVERS)
}

/// Whether any of a few draws agrees with the evidence.
pub(crate) fn finds_a_layout(evidence: &Evidence) -> bool {
    let mut work = Work::new(ROUGH_WORK);
    !draw::sample(evidence, 1.0, &mut work, &mut Dice::new(ROUGH_SEED)).is_empty()
}

/// Draws independent layouts. Where too few draws succeed, walks among layouts instead.
pub(crate) fn estimate(readings: &[Evidence], symmetries: &[Symmetry], effort: Effort) -> Estimate {
    let mut dice = Dice::new(ESTIMATE_SEED);
    let drawn = pool(&draw_batches(readings, effort, &mut dice), symmetries);
    if drawn.error <= effort.tolerable_error {
        return drawn;
    }

    // A walk cannot weigh one reading against another, so any difference between them shows as error.
    let mut legal = Vec::new();
    let mut near = Vec::new();
    for evidence in readings.iter().cycle().take(BATCHES.max(readings.len())) {
        let work = effort.walk_work / BATCHES.max(readings.len()) as u64;
        let walked = walk::walk(evidence, work, &mut dice);
        legal.push(walked.legal.scaled_to(1.0));
        near.push(walked.near.scaled_to(1.0));
    }
    let walked = pool(&legal, symmetries);
    if drawn.explained && (drawn.error < walked.error || !walked.explained) {
        drawn
    } else if walked.error < 1.0 {
        walked
    } else {
        Estimate {
            error: 1.0,
            explained: walked.explained,
            ..pool(&near, symmetries)
        }
    }
}

/// Independent batches of draws. Each batch's weight is its estimate of the number of layouts.
fn draw_batches(readings: &[Evidence], effort: Effort, dice: &mut Dice) -> Vec<Sample> {
    let wanted = effort.sample / BATCHES as f64;
    let work = effort.draw_work / (BATCHES * readings.len()) as u64;
    let mut batches: Vec<Sample> = Vec::new();
    while batches.len() < BATCHES {
        let mut batch = Sample::NONE;
        for evidence in readings {
            let drawn = draw::sample(evidence, wanted, &mut Work::new(work), dice);
            let layouts = drawn.weight * evidence.namings as f64 / evidence.orders as f64;
            batch.absorb(&drawn.scaled_to(layouts));
        }
        let is_poor = batches.is_empty() && batch.effective_size() < POOR_DRAWS * wanted;
        batches.push(batch);
        if is_poor {
            break;
        }
    }
    batches
}
