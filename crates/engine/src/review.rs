//! Judging a game's shots by what was known when each was fired.

use battleship_rules::{Cell, Seat, TurnRule, View};

use crate::effort::Effort;
use crate::judgement::{Judge, Judgement};
use crate::odds::Odds;

/// How many shots [`Review::costliest`] picks out.
const COSTLIEST: usize = 3;

/// One side's shots, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    shots: Vec<Judgement>,
}

impl Review {
    /// Reviews the shots that a seat fired. It needs no fleet, and the game need not be over. A seat that has not
    /// fired has an empty review.
    pub fn of(view: &View, seat: Seat) -> Self {
        let rules = view.rules();
        let judge = Judge::new(rules);
        let mut shots = Vec::new();
        for round in view.rounds().iter().filter(|round| round.thrower() == seat) {
            let fired_together = if rules.turn() == TurnRule::Salvo {
                round.torpedoes().len()
            } else {
                1
            };
            for salvo in round.torpedoes().chunks(fired_together) {
                let before = view.chart(seat).after(shots.len());
                let Some(odds) = Odds::with_effort(&(&before).into(), Effort::BRIEF) else {
                    continue;
                };
                let mut chosen: Vec<Cell> = Vec::new();
                for &torpedo in salvo {
                    shots.push(judge.judge(torpedo, &odds, &chosen));
                    chosen.push(torpedo.cell());
                }
            }
        }
        Self { shots }
    }

    /// The shots, in order.
    pub fn shots(&self) -> &[Judgement] {
        &self.shots
    }

    /// From 0 to 100: the mean share of the best odds that the shots had, a shot graded best counting in full.
    /// It does not depend on where the shots landed. `None` with no shots.
    pub fn skill(&self) -> Option<f64> {
        if self.shots.is_empty() {
            return None;
        }
        let shares: f64 = self.shots.iter().map(share_of_best).sum();
        Some(100.0 * shares / self.shots.len() as f64)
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

    /// The indices of up to three shots that gave up the most, costliest first.
    pub fn costliest(&self) -> Vec<usize> {
        let cost = |index: usize| self.shots[index].cost();
        let mut costly: Vec<usize> = (0..self.shots.len())
            .filter(|&index| cost(index) > 0.0)
            .collect();
        costly.sort_by(|&a, &b| cost(b).total_cmp(&cost(a)));
        costly.truncate(COSTLIEST);
        costly
    }
}

fn share_of_best(shot: &Judgement) -> f64 {
    if shot.cost() > 0.0 {
        shot.chance() / shot.best_chance()
    } else {
        1.0
    }
}
