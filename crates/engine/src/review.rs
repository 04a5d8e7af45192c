//! Judging a finished game's shots by what was known when each was fired.

use battleship_rules::{Cell, Seat, TurnRule, View};

use crate::computer::Computer;
use crate::judgement::{Judgement, judge};
use crate::level::Level;
use crate::odds::{Effort, Odds};

/// One side's shots, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    shots: Vec<Judgement>,
}

impl Review {
    /// Reviews the shots that a seat fired. It needs no fleet.
    pub fn of(view: &View, seat: Seat) -> Self {
        let (rules, chart) = (view.rules(), view.chart(seat));
        let judges = [Level::Hard, Level::Master].map(|level| Computer::new(level, rules));
        let mut shots = Vec::new();
        for round in view.rounds().iter().filter(|round| round.thrower() == seat) {
            let together = if rules.turn() == TurnRule::Salvo {
                round.torpedoes().len()
            } else {
                1
            };
            for salvo in round.torpedoes().chunks(together) {
                let before = chart.after(shots.len());
                let Some(odds) = Odds::with_effort(&before, Effort::BRIEF) else {
                    continue;
                };
                let cells: Vec<Cell> = salvo.iter().map(|torpedo| torpedo.cell()).collect();
                let judge =
                    |(index, &torpedo)| judge(torpedo, &before, &cells[..index], &odds, &judges);
                shots.extend(salvo.iter().enumerate().map(judge));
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
        let share = |shot: &Judgement| {
            if shot.cost() > 0.0 {
                shot.chance() / shot.best_chance()
            } else {
                1.0
            }
        };
        (!self.shots.is_empty())
            .then(|| 100.0 * self.shots.iter().map(share).sum::<f64>() / self.shots.len() as f64)
    }

    /// The hits scored less the hits that the chosen cells' odds promised. Against random fleets its mean is zero for
    /// every player, good or bad.
    pub fn luck(&self) -> f64 {
        self.shots.iter().fold(0.0, |luck, shot| {
            luck + f64::from(shot.torpedo().answer().is_hit()) - shot.chance()
        })
    }

    /// The indices of up to three shots that gave up the most, costliest first.
    pub fn costliest(&self) -> Vec<usize> {
        let mut costly: Vec<usize> = (0..self.shots.len())
            .filter(|&index| self.shots[index].cost() > 0.0)
            .collect();
        costly.sort_by(|&a, &b| self.shots[b].cost().total_cmp(&self.shots[a].cost()));
        costly.truncate(3);
        costly
    }
}
