//! Where each ship probably lies, in microseconds.
//!
//! The covers are enumerated exactly. The hidden ships of each are then taken as independent, and corrected to first
//! order for their clashes. That costs a small fraction of the exact count, which is what leaves time for self-play,
//! for several habits at once, and for looking ahead.

use battleship_rules::{Cell, CellSet, Direction};

use super::case::Case;
use super::claim::Claim;
use super::crowds::thin_crowds;
use super::sums::{Sums, at};
use crate::evidence::Kind;
use crate::geometry::Spacing;
use crate::positions::PositionSet;
use crate::work::Work;

const WORK: u64 = 30_000_000;

pub(super) struct Survey {
    pub claims: Vec<Claim>,
    /// Whether the ships probably never touch.
    pub apart: bool,
    /// Roughly how many layouts remain.
    pub layouts: f64,
}

impl Survey {
    pub fn chance_at(&self, cell: Cell) -> f32 {
        let over = self
            .claims
            .iter()
            .filter(|claim| CellSet::line(claim.position, claim.size).contains(cell));
        over.map(|claim| claim.chance).sum()
    }
}

/// Gives `None` when there are too many covers, or none.
pub(super) fn survey(case: &Case) -> Option<Survey> {
    let (kinds, open) = (&case.evidence.kinds, case.evidence.open);
    let mut sums = Sums {
        total: 0.0,
        layouts: 0.0,
        by_kind: vec![[[0.0; 256]; 2]; kinds.len()],
    };
    let mut work = Work::new(WORK);
    let mut apart = 0.0;
    for theory in case.theories() {
        let before = sums.total;
        sums.add_theory(&theory, &mut work).ok()?;
        apart += if theory.habit.spacing == Spacing::MayTouch {
            0.0
        } else {
            sums.total - before
        };
    }
    let from_habits = sums.total;
    for repeat in &case.repeats {
        sums.total += repeat.chance;
        for ship in &repeat.afloat {
            *at(&mut sums.by_kind[ship.kind], ship.berth.position) += repeat.chance;
        }
    }
    let (mut hidden, mut claims) = (Vec::new(), Vec::with_capacity(800));
    for (
        &Kind {
            size,
            value,
            allowed,
            count,
            ..
        },
        sums_of_kind,
    ) in kinds.iter().zip(&mut sums.by_kind)
    {
        let unhit_starts = Direction::BOTH.map(|direction| open.starts(size, direction));
        let mut of_kind = Vec::with_capacity(180);
        PositionSet::within(allowed, size).each(|position| {
            let chance = (*at(sums_of_kind, position) / sums.total) as f32;
            let claim = |unhit| Claim {
                position,
                size,
                value,
                unhit,
                chance,
            };
            if chance > 0.0 && unhit_starts[position.direction as usize].contains(position.at) {
                of_kind.push(claim(size));
            } else if chance > 0.0 {
                claims.push(claim((CellSet::line(position, size) & open).len()));
            }
        });
        hidden.push((count, of_kind));
    }
    thin_crowds(&mut hidden, (from_habits / sums.total) as f32);
    claims.extend(hidden.into_iter().flat_map(|(_, of_kind)| of_kind));
    (!claims.is_empty()).then_some(Survey {
        claims,
        apart: apart > from_habits / 2.0,
        layouts: sums.layouts,
    })
}

#[cfg(test)]
mod tests {
    use battleship_rules::{RuleSet, ShotLog};

    use super::*;
    use crate::learn::Belief;
    use crate::odds::Odds;

    #[test]
    fn the_survey_is_within_a_point_of_the_exact_odds() {
        let rules = RuleSet::classic();
        for log in [
            "",
            "D4 hit",
            "E5 miss\nF6 miss\nC3 hit\nC4 hit\nC5 sunk Cruiser\nH8 hit\nH7 miss",
        ] {
            let chart = ShotLog::parse(log, &rules).unwrap().chart().clone();
            let survey = survey(&Case::new(&chart, &Belief::neutral(&rules))).unwrap();
            let odds = Odds::of(&chart).unwrap();
            for cell in chart.open().iter() {
                let chance = survey.chance_at(cell);
                assert!(
                    (f64::from(chance) - odds.at(cell)).abs() < 0.01,
                    "{cell} after {log:?}: {chance}"
                );
            }
        }
    }
}
