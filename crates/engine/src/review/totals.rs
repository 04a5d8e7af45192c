//! One side's shots, and what they add up to.

use std::collections::BTreeMap;

use super::grade::Grade;
use super::judgement::Judgement;
use super::reason::Reason;

/// How many shots [`Review::costliest`] picks out.
const COSTLIEST: usize = 3;

/// One side's shots, judged. Its figures are in shots: those fired + `left` = `par` + `lost` − `fortune`.
///
/// ```
/// use battleship_engine::{Grade, Review};
/// use battleship_rules::{Battle, Dice, Grid, RuleSet, Seat};
///
/// let mut battle = Battle::hunt(Grid::random(&RuleSet::classic(), &mut Dice::new(1))?)?;
/// battle.fire(Seat::First, &["A1".parse()?])?;
/// let review = Review::of(&battle.view(Seat::First), Seat::First);
/// assert!(review.lost() > 0.2);
/// assert!(review.shots()[0].grade() > Grade::Good);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub(super) shots: Vec<Judgement>,
    pub(super) par: f64,
    pub(super) left: f64,
    pub(super) is_rough: bool,
}

impl Review {
    /// The shots, in order.
    pub fn shots(&self) -> &[Judgement] {
        &self.shots
    }

    /// As [`Reviewer::par`](crate::Reviewer::par).
    pub fn par(&self) -> f64 {
        self.par
    }

    /// The sum of what the shots lost. Over many hunts, its mean is a shooter's mean shots less the par.
    pub fn lost(&self) -> f64 {
        total(self.shots.iter())
    }

    /// What `hard` would still need from the last position; 0 if the fleet is sunk.
    pub fn left(&self) -> f64 {
        self.left
    }

    /// The shots that chance saved. Against random fleets its mean is zero for every player, good or bad.
    pub fn fortune(&self) -> f64 {
        self.par + self.lost() - self.shots.len() as f64 - self.left
    }

    /// Whether the figures are for rules unlike those that they were fitted on: salvos, or another board or fleet.
    pub fn is_rough(&self) -> bool {
        self.is_rough
    }

    /// From 0 to 100: the share of the shots that was not lost. It does not depend on where they landed. `None` with no
    /// shots.
    pub fn skill(&self) -> Option<f64> {
        let shots = self.shots.len() as f64;
        (shots > 0.0).then(|| 100.0 * (1.0 - self.lost() / shots))
    }

    /// The hits scored less the hits that the chosen cells' odds promised. Against random fleets its mean is zero for
    /// every player, good or bad.
    pub fn luck(&self) -> f64 {
        let mut luck = 0.0;
        for shot in &self.shots {
            if shot.torpedo().answer().is_hit() {
                luck += 1.0;
            }
            luck -= shot.chance();
        }
        luck
    }

    /// The indices of up to three shots that lost the most, costliest first. None is graded best, and of a salvo only
    /// its costliest is given.
    pub fn costliest(&self) -> Vec<usize> {
        let shots = &self.shots;
        let mut costly: Vec<usize> = (0..shots.len())
            .filter(|&index| shots[index].grade() != Grade::Best)
            .collect();
        let order = |index: usize| (shots[index].salvo.start, shots[index].torpedo.cell());
        let costlier_first = |&a: &usize, &b: &usize| {
            let by_loss = shots[b].lost().total_cmp(&shots[a].lost());
            by_loss.then(order(a).cmp(&order(b)))
        };
        let mut costliest = Vec::new();
        while costliest.len() < COSTLIEST
            && let Some(index) = costly.iter().copied().min_by(costlier_first)
        {
            costliest.push(index);
            costly.retain(|other| !shots[index].salvo.contains(other));
        }
        costliest
    }

    /// The kind of mistake that lost the most in all, and how much that was.
    pub fn habit(&self) -> Option<(Reason, f64)> {
        let mut totals: BTreeMap<Reason, f64> = BTreeMap::new();
        for shot in &self.shots {
            if let Some(reason) = shot.reason() {
                *totals.entry(reason).or_default() += shot.lost();
            }
        }
        totals
            .into_iter()
            .max_by(|(_, one), (_, other)| one.total_cmp(other))
    }
}

/// The sum of the losses. `Iterator::sum` would give -0.0 for no shots.
fn total<'a>(shots: impl Iterator<Item = &'a Judgement>) -> f64 {
    shots.fold(0.0, |sum, shot| sum + shot.lost())
}
