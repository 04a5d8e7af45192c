//! Judging the cells of one turn: a shot, or a salvo.
//!
//! The order of a salvo's cells means nothing, so they are judged in the order that loses least, each after the cells
//! before it. Another cell, tried in the place of one, is judged just as it would be in the salvo that it makes.

use std::cmp::Ordering;

use battleship_rules::{Cell, CellSet, Chart};

use super::diagnosis::{CostlyShot, Diagnosis};
use super::grade::Grade;
use super::options::ShotOption;
use crate::aim::{Aim, Appraisal};
use crate::evidence::Evidence;
use crate::geometry::{CELLS, PerCell};
use crate::learn::Belief;
use crate::odds::Odds;

/// The position before a turn.
pub(super) struct Turn<'a> {
    odds: &'a Odds,
    aim: Aim<'a>,
    diagnosis: Diagnosis<'a>,
    /// The open cells where no ship can lie.
    ruled_out: CellSet,
}

/// What each open cell would lose, once some cells of a salvo have been chosen.
pub(super) struct Losses {
    open: CellSet,
    lost: PerCell<f32>,
    wasted: CellSet,
    /// `hard`'s choices.
    pub shortlist: CellSet,
    pub appraisal: Option<Appraisal>,
}

/// One cell of a salvo, and the losses that it is judged by.
pub(super) struct Step {
    pub cell: Cell,
    pub losses: Losses,
}

impl Losses {
    fn of(&self, cell: Cell) -> f32 {
        self.lost[cell.index()]
    }

    fn grade(&self, cell: Cell) -> Grade {
        if self.wasted.contains(cell) {
            Grade::Wasted
        } else {
            Grade::of(self.of(cell).into())
        }
    }
}

impl<'a> Turn<'a> {
    /// `odds` are the chart's.
    pub fn new(chart: &'a Chart, odds: &'a Odds, belief: &'a Belief) -> Self {
        Self {
            odds,
            aim: Aim::new(odds.known(), belief),
            diagnosis: Diagnosis::new(chart, odds),
            ruled_out: ruled_out(odds),
        }
    }

    /// A salvo's cells, in the order that loses least.
    pub fn steps(&self, salvo: CellSet) -> Vec<Step> {
        let mut steps = Vec::new();
        while steps.len() < salvo.len() {
            let losses = self.losses_after(&steps);
            let left = (salvo & losses.open).iter();
            let Some(cell) = left.min_by(|&a, &b| self.compare(&losses, a, b)) else {
                break;
            };
            steps.push(Step { cell, losses });
        }
        steps
    }

    /// Judges a cell by some losses. `others` are the rest of its salvo.
    pub fn judge(&self, cell: Cell, losses: &Losses, others: CellSet) -> ShotOption {
        let grade = losses.grade(cell);
        let flaw = || {
            let open = (losses.open - others).iter();
            self.diagnosis.flaw(CostlyShot {
                cell,
                could_hit: grade != Grade::Wasted,
                best: open
                    .filter(|&each| losses.grade(each) == Grade::Best)
                    .collect(),
                salvo: others,
            })
        };
        ShotOption {
            lost: losses.of(cell),
            grade,
            flaw: (grade >= Grade::Fair).then(flaw).flatten(),
        }
    }

    /// Every cell that could join these others in a salvo, judged, in reading order.
    pub fn options(&self, others: CellSet) -> Vec<(Cell, ShotOption)> {
        let steps = self.steps(others);
        let last = self.losses_after(&steps);
        let judge = |cell| self.judge(cell, self.losses_for(cell, &steps, &last), others);
        last.open.iter().map(|cell| (cell, judge(cell))).collect()
    }

    /// The cell to choose in place of a step's, if any loses less. Of those with the best grade, it is one of the
    /// `remedies` if it can be.
    pub fn better(
        &self,
        earlier: &[Step],
        step: &Step,
        salvo: CellSet,
        remedies: CellSet,
    ) -> Option<Cell> {
        let Step { cell, losses } = step;
        let rank = |other: Cell| {
            let its_own = self.losses_for(other, earlier, losses);
            let lost = its_own.of(other).max(losses.of(other));
            (Grade::of(lost.into()), !remedies.contains(other), lost)
        };
        let others = (losses.open - salvo)
            .iter()
            .map(|other| (other, rank(other)));
        let cheaper = others.filter(|&(_, (_, _, lost))| lost < losses.of(*cell));
        let best = cheaper.min_by(|(a, one), (b, other)| {
            let by_rank = one.partial_cmp(other).unwrap_or(Ordering::Equal);
            by_rank.then(self.compare(losses, *a, *b))
        });
        best.map(|(other, _)| other)
    }

    /// The losses that a cell is judged by if it joins a salvo: those of the first step whose cell it would go before.
    fn losses_for<'s>(&self, cell: Cell, steps: &'s [Step], last: &'s Losses) -> &'s Losses {
        let goes_before = |step: &&Step| self.compare(&step.losses, cell, step.cell).is_lt();
        steps
            .iter()
            .find(goes_before)
            .map_or(last, |step| &step.losses)
    }

    /// The cell that loses less comes first; among equals the likelier, and then the first in reading order.
    fn compare(&self, losses: &Losses, a: Cell, b: Cell) -> Ordering {
        let by_loss = losses.of(a).total_cmp(&losses.of(b));
        by_loss
            .then(self.odds.at(b).total_cmp(&self.odds.at(a)))
            .then(a.cmp(&b))
    }

    fn losses_after(&self, steps: &[Step]) -> Losses {
        let chosen: Vec<Cell> = steps.iter().map(|step| step.cell).collect();
        let odds = self.odds;
        let open = odds.known().open() - chosen.iter().copied().collect();
        let shortlist = self.aim.shortlist(&chosen);
        let appraisal = self.aim.appraise(&chosen);
        let choice = odds
            .likeliest_of(shortlist - self.ruled_out)
            .or(odds.likeliest_of(open - self.ruled_out));
        let mut lost = [0.0; CELLS];
        let mut wasted = CellSet::EMPTY;
        // A salvo must be filled even when no cell is left that could hit, and then no cell loses anything.
        if let Some(choice) = choice {
            wasted = open & self.ruled_out;
            let appraised = appraisal.as_ref().map(|appraisal| appraisal.losses(choice));
            for cell in open.iter() {
                let miss = 1.0 - odds.at(cell) as f32;
                lost[cell.index()] = if wasted.contains(cell) {
                    1.0
                } else if shortlist.contains(cell) || cell == choice {
                    0.0
                } else if let Some(appraised) = &appraised {
                    appraised(cell).min(miss)
                } else {
                    let cold = 1.0 - odds.at(cell) / odds.at(choice).max(f64::MIN_POSITIVE);
                    miss * (cold.max(0.0) * cold) as f32
                };
            }
        }
        Losses {
            open,
            lost,
            wasted,
            shortlist,
            appraisal,
        }
    }
}

fn ruled_out(odds: &Odds) -> CellSet {
    let never_met = odds.known().open() - odds.possible();
    if odds.is_exact() {
        return never_met;
    }
    // A sample can miss a rare layout, so an estimate of zero does not rule a cell out.
    never_met - Evidence::new(odds.known()).reach()
}
