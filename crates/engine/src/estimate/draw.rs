//! Independent layouts, built ship by ship and weighted to undo the bias of building them so.

use battleship_rules::{CellSet, Dice, Direction, Position};

use super::sample::Sample;
use crate::cover::{BerthedShip, Cover, KINDS};
use crate::evidence::Evidence;
use crate::geometry::Berth;
use crate::positions::PositionSet;
use crate::work::Work;

const WORK_PER_SHIP: u64 = 200;

/// Draws until the sample is worth `wanted` or the work runs out. Its weight is an estimate of the number of layouts,
/// being the mean weight of a try.
pub(super) fn sample(evidence: &Evidence, wanted: f64, work: &mut Work, dice: &mut Dice) -> Sample {
    let mut sample = Sample::NONE;
    let mut tries = 0u32;
    let mut laid = Vec::new();
    while sample.worth() < wanted {
        // Each try pays for as many ships as the one before it got to.
        if work.spend(WORK_PER_SHIP * (laid.len() as u64 + 1)).is_err() {
            break;
        }
        tries += 1;
        laid.clear();
        if let Some(weight) = Sketch::new(evidence, &mut laid).finish(dice) {
            sample.add(&laid, weight);
        }
    }
    let layouts = sample.weight / f64::from(tries.max(1));
    sample.scaled_to(layouts)
}

/// A layout being drawn. Each step gives `None` if it comes to a ship that has no legal berth.
struct Sketch<'a> {
    evidence: &'a Evidence,
    laid: &'a mut Vec<Berth>,
    /// How many ships afloat of each kind are over no hit.
    hidden: [u8; KINDS],
    taken: CellSet,
    /// The product of the numbers of berths that the ships were picked from.
    weight: f64,
}

impl<'a> Sketch<'a> {
    fn new(evidence: &'a Evidence, laid: &'a mut Vec<Berth>) -> Self {
        Self {
            evidence,
            laid,
            hidden: Cover::new(evidence).hidden,
            taken: CellSet::EMPTY,
            weight: 1.0,
        }
    }

    /// Lays every ship, and gives the layout's weight.
    fn finish(mut self, dice: &mut Dice) -> Option<f64> {
        self.lay_wrecks(dice)?;
        self.lay_wounded(dice)?;
        self.lay_hidden(dice)?;
        Some(self.weight)
    }

    fn lay_wrecks(&mut self, dice: &mut Dice) -> Option<()> {
        for berths in &self.evidence.wrecks {
            let taken = self.taken;
            let free = berths.iter().filter(|berth| !berth.cells.intersects(taken));
            let berth = *dice.pick(free.clone())?;
            self.lay(berth, free.count() as f64);
        }
        Some(())
    }

    fn lay_wounded(&mut self, dice: &mut Dice) -> Option<()> {
        let evidence = self.evidence;
        let mut choices = Vec::new();
        while let Some(hit) = (evidence.hits - self.taken).iter().next() {
            choices.clear();
            for (index, kind) in evidence.kinds.iter().enumerate() {
                if self.hidden[index] > 0 {
                    let berths = evidence.wounded_berths(kind, hit, self.taken);
                    choices.extend(berths.map(|berth| BerthedShip { kind: index, berth }));
                }
            }
            let ship = dice.pick(choices.iter())?;
            self.hidden[ship.kind] -= 1;
            self.lay(ship.berth, choices.len() as f64);
        }
        Some(())
    }

    fn lay_hidden(&mut self, dice: &mut Dice) -> Option<()> {
        for (kind, ships) in self.evidence.kinds.iter().zip(self.hidden) {
            for twins in 1..=ships {
                let free = PositionSet::within(self.evidence.open - self.taken, kind.size);
                let across = free[Direction::Across].len();
                let choices = across + free[Direction::Down].len();
                let nth = dice.below(choices);
                let position = if nth < across {
                    nth_position(&free, Direction::Across, nth)?
                } else {
                    nth_position(&free, Direction::Down, nth - across)?
                };
                // Ships of one kind could have been drawn in any order.
                let choices = choices as f64 / f64::from(twins);
                self.lay(Berth::new(position, kind.size), choices);
            }
        }
        Some(())
    }

    #[inline]
    fn lay(&mut self, berth: Berth, choices: f64) {
        self.laid.push(berth);
        self.weight *= choices;
        self.taken |= self.evidence.zone(berth.cells);
    }
}

#[inline]
fn nth_position(positions: &PositionSet, direction: Direction, nth: usize) -> Option<Position> {
    let at = positions[direction].iter().nth(nth)?;
    Some(Position { at, direction })
}
