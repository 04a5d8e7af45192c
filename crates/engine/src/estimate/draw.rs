//! Independent layouts, built ship by ship and weighted to undo the bias of building them so.

use battleship_rules::{CellSet, Dice, Direction, Position};

use super::sample::Sample;
use crate::cover::Cover;
use crate::evidence::Evidence;
use crate::geometry::Berth;
use crate::work::Work;

const WORK_PER_SHIP: u64 = 200;

/// Gives the sample and the number of draws tried. The mean weight of a draw estimates the number of layouts.
pub(super) fn sample(
    evidence: &Evidence,
    wanted: f64,
    work: &mut Work,
    dice: &mut Dice,
) -> (Sample, u64) {
    let (mut sample, mut draws) = (Sample::NONE, 0);
    let mut laid = Vec::new();
    while sample.worth() < wanted && work.spend(WORK_PER_SHIP * (laid.len() as u64 + 1)).is_ok() {
        laid.clear();
        draws += 1;
        if let Some(weight) = draw(evidence, &mut laid, dice) {
            sample.add(laid.iter(), weight);
        }
    }
    (sample, draws)
}

/// Lays each ship at one of its legal berths, and gives the product of the numbers of berths that there were.
fn draw(evidence: &Evidence, laid: &mut Vec<Berth>, dice: &mut Dice) -> Option<f64> {
    let Cover {
        mut hidden,
        mut taken,
        ..
    } = Cover::new(evidence);
    let mut weight = 1.0;
    let mut lay = |berth: Berth, choices: f64, taken: &mut CellSet| {
        laid.push(berth);
        weight *= choices;
        *taken |= evidence.zone(berth.cells);
    };
    for berths in &evidence.wrecks {
        let berths = berths
            .iter()
            .filter(move |berth| !berth.cells.intersects(taken));
        lay(
            *dice.pick(berths.clone())?,
            berths.count() as f64,
            &mut taken,
        );
    }
    let mut choices = Vec::new();
    while let Some(hit) = (evidence.hits - taken).iter().next() {
        choices.clear();
        for (index, kind) in evidence
            .kinds
            .iter()
            .enumerate()
            .filter(|&(index, _)| hidden[index] > 0)
        {
            choices.extend(
                evidence
                    .wounded_berths(kind, hit, taken)
                    .map(|berth| (index, berth)),
            );
        }
        let &(kind, berth) = dice.pick(choices.iter())?;
        hidden[kind] -= 1;
        lay(berth, choices.len() as f64, &mut taken);
    }
    for (kind, hidden) in evidence.kinds.iter().zip(hidden) {
        for twins in 1..=hidden {
            let [across, down] = Direction::BOTH
                .map(|direction| (evidence.open - taken).starts(kind.size, direction));
            let (acrosses, downs) = (across.len(), if kind.size > 1 { down.len() } else { 0 });
            let position = match dice.below(acrosses + downs) {
                nth if nth < acrosses => Position {
                    at: across.iter().nth(nth)?,
                    direction: Direction::Across,
                },
                nth => Position {
                    at: down.iter().nth(nth - acrosses)?,
                    direction: Direction::Down,
                },
            };
            // Ships of one kind could have been drawn in any order.
            lay(
                Berth::new(position, kind.size),
                (acrosses + downs) as f64 / f64::from(twins),
                &mut taken,
            );
        }
    }
    Some(weight)
}
