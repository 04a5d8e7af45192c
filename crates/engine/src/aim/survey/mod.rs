//! Where each ship probably lies, in microseconds.
//!
//! The covers are enumerated exactly, or drawn at random if there are thousands. The hidden ships of each are then
//! taken as independent, and corrected to first order for their clashes. That costs a small fraction of the exact
//! count, which is what leaves time for self-play, for several habits at once, and for looking ahead.

pub(crate) mod marginal;
mod overlaps;
mod packing;
pub(crate) mod posterior;
mod sums;

use battleship_rules::{Cell, Spacing};

use crate::evidence::Evidence;
use crate::geometry::PlaceId;
use crate::work::Work;
use marginal::Marginal;
use overlaps::{HiddenKind, correct_for_overlaps};
use packing::pack;
use posterior::Posterior;
use sums::{Covers, Sums};

/// The work allowed for enumerating each component's covers, and for drawing those of all components.
const ENUMERATING_WORK: u64 = 4_000_000;
const DRAWING_WORK: u64 = 40_000_000;
/// Room for the marginals of one kind, and of all, that spares the classic board from growing its lists.
const USUAL_MARGINALS_OF_A_KIND: usize = 180;
const USUAL_MARGINALS: usize = 800;

pub(crate) struct Survey {
    pub marginals: Vec<Marginal>,
    /// How the ships are probably spaced.
    pub spacing: Spacing,
    /// Roughly how many layouts remain.
    pub layouts: f64,
    /// The work that the survey took.
    pub work: u64,
}

impl Survey {
    /// Returns `None` when no cover is found.
    pub fn of(posterior: &Posterior) -> Option<Self> {
        if !posterior.evidence.unplaced.is_empty() {
            return None;
        }
        let allowance = ENUMERATING_WORK * posterior.components().count() as u64;
        Self::over(posterior, Covers::All, allowance).or_else(|| {
            let mut survey = Self::over(posterior, Covers::Drawn, DRAWING_WORK)?;
            survey.work += allowance;
            Some(survey)
        })
    }

    fn over(posterior: &Posterior, covers: Covers, allowance: u64) -> Option<Self> {
        let mut sums = Sums::new(&posterior.evidence.kinds);
        let mut work = Work::new(allowance);
        let mut from_apart = 0.0;
        for component in posterior.components() {
            let before = sums.total;
            sums.add_component(&component, covers, &mut work).ok()?;
            if component.habit.spacing != Spacing::MayTouch {
                from_apart += sums.total - before;
            }
        }
        let from_habits = sums.total;
        for repeat in &posterior.repeats {
            sums.add_repeat(repeat);
        }

        // The ships of a past fleet are known not to clash, so only the habits' share needs correcting.
        let marginals = marginals(
            &posterior.evidence,
            &sums,
            (from_habits / sums.total) as f32,
        );
        if marginals.is_empty() {
            return None;
        }
        let spacing = if from_apart > from_habits / 2.0 {
            Spacing::Apart
        } else {
            Spacing::MayTouch
        };
        Some(Self {
            marginals,
            spacing,
            layouts: sums.layouts,
            work: allowance - work.left(),
        })
    }

    pub fn chance_at(&self, cell: Cell) -> f32 {
        let over = self
            .marginals
            .iter()
            .filter(|marginal| marginal.covers(cell));
        over.map(|marginal| marginal.chance).sum()
    }
}

/// A marginal for each place that has a chance: those of wounded ships, and then those of hidden ones.
fn marginals(evidence: &Evidence, sums: &Sums, thinning: f32) -> Vec<Marginal> {
    let mut marginals = Vec::with_capacity(USUAL_MARGINALS);
    let mut hidden_kinds = Vec::new();
    for (kind, sums_of_kind) in evidence.kinds.iter().zip(&sums.by_kind) {
        let mut hidden = Vec::with_capacity(USUAL_MARGINALS_OF_A_KIND);
        for (shape, outline) in kind.form.numbered_shapes() {
            let on_open_water = outline.corners_within(evidence.open);
            for corner in outline.corners_within(kind.allowed).iter() {
                let mut marginal = Marginal {
                    place: outline.at(corner),
                    value: kind.value,
                    unhit: outline.size(),
                    chance: (sums_of_kind[PlaceId { shape, corner }] / sums.total) as f32,
                };
                if marginal.chance > 0.0 && on_open_water.contains(corner) {
                    hidden.push(marginal);
                } else if marginal.chance > 0.0 {
                    marginal.unhit = (marginal.place.cells() & evidence.open).len();
                    // A ship that lies wholly on hits is sunk, though it was not announced.
                    if marginal.unhit > 0 {
                        marginals.push(marginal);
                    }
                }
            }
        }
        hidden_kinds.push(HiddenKind {
            ships: kind.count,
            marginals: hidden,
        });
    }
    if evidence.spacing == Spacing::Apart && thinning > 0.5 {
        pack(&mut hidden_kinds);
    } else {
        correct_for_overlaps(&mut hidden_kinds, thinning);
    }
    for kind in hidden_kinds {
        marginals.extend(kind.marginals);
    }
    marginals
}

#[cfg(test)]
mod tests {
    use battleship_rules::{Knowledge, RuleSet};

    use super::*;
    use crate::learn::Belief;
    use crate::odds::Odds;

    #[test]
    fn the_survey_of_a_dense_board_is_near_the_exact_odds() {
        let wounded = "C3 miss\nE4 hit\nA7 miss";
        for (name, log, most) in [
            ("pigeon8", "", 0.04),
            ("pigeon9", "", 0.08),
            ("pigeon8", wounded, 0.12),
            ("russian", wounded, 0.06),
            ("pigeon9", wounded, 0.2),
        ] {
            let rules = RuleSet::named(name).unwrap();
            let known = Knowledge::parse(log, &rules).unwrap();
            let survey = Survey::of(&Posterior::new(&known, &Belief::neutral(&rules))).unwrap();
            let odds = Odds::given(&known).unwrap();
            let errors = known
                .open()
                .iter()
                .map(|cell| (f64::from(survey.chance_at(cell)) - odds.at(cell)).abs());
            let worst = errors.fold(0.0, f64::max);
            assert!(worst < most, "{name} after {log:?} is off by {worst}");
        }
    }

    #[test]
    fn the_survey_is_within_a_point_of_the_exact_odds() {
        let rules = RuleSet::classic();
        let belief = Belief::neutral(&rules);
        for log in [
            "",
            "D4 hit",
            "E5 miss\nF6 miss\nC3 hit\nC4 hit\nC5 sunk Cruiser\nH8 hit\nH7 miss",
        ] {
            let known = Knowledge::parse(log, &rules).unwrap();
            let survey = Survey::of(&Posterior::new(&known, &belief)).unwrap();
            let odds = Odds::given(&known).unwrap();
            for cell in known.open().iter() {
                let error = f64::from(survey.chance_at(cell)) - odds.at(cell);
                assert!(error.abs() < 0.01, "{cell} after {log:?} is off by {error}");
            }
        }
    }
}
