//! Judging a finished game's shots by what was known when each was fired.

use battleship_rules::{Cell, CellSet, Chart, Seat, Torpedo, TurnRule, View};

use crate::computer::{Computer, Level};
use crate::evidence::Evidence;
use crate::odds::{Effort, Odds};

/// How good a shot was, on what was known then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// A shot that `hard` or `master` might fire, or one with at least 97% of the best odds.
    Best,
    /// At least 80% of the best odds.
    Good,
    /// At least half the best odds.
    Fair,
    /// Under half the best odds.
    Mistake,
    /// No ship could lie there.
    Wasted,
}

/// One shot, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    torpedo: Torpedo,
    odds: Odds,
    best: Cell,
    grade: Grade,
}

impl Judgement {
    /// The shot and its answer.
    pub fn torpedo(&self) -> Torpedo {
        self.torpedo
    }

    /// The odds as they stood before the shot, or before its salvo.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The chance that the shot had.
    pub fn chance(&self) -> f64 {
        self.odds.at(self.torpedo.cell())
    }

    /// The likeliest cell that could have been chosen instead, or the shot's own if none was likelier.
    pub fn best(&self) -> Cell {
        self.best
    }

    /// The chance that [`Judgement::best`] had.
    pub fn best_chance(&self) -> f64 {
        self.odds.at(self.best)
    }

    /// The grade.
    pub fn grade(&self) -> Grade {
        self.grade
    }

    /// The chance of a hit that the shot gave up; nothing for a shot graded best.
    pub fn cost(&self) -> f64 {
        if self.grade == Grade::Best {
            0.0
        } else {
            self.best_chance() - self.chance()
        }
    }
}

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
            luck + f64::from(shot.torpedo.answer().is_hit()) - shot.chance()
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

fn judge(
    torpedo: Torpedo,
    before: &Chart,
    chosen: &[Cell],
    odds: &Odds,
    judges: &[Computer],
) -> Judgement {
    let cell = torpedo.cell();
    let others: CellSet = before.open() - chosen.iter().copied().collect();
    let best = odds
        .likeliest_of(others)
        .filter(|&best| odds.at(best) > odds.at(cell))
        .unwrap_or(cell);
    let (chance, most) = (odds.at(cell), odds.at(best));
    // A sample can miss a rare layout, so an estimate of nothing proves nothing.
    let hopeless =
        chance == 0.0 && (odds.is_exact() || !Evidence::new(before).reach().contains(cell));
    let grade = match () {
        () if chance >= 0.97 * most => Grade::Best,
        () if judges
            .iter()
            .any(|judge| judge.shortlist(before, chosen).contains(cell)) =>
        {
            Grade::Best
        }
        () if hopeless => Grade::Wasted,
        () if chance >= 0.8 * most => Grade::Good,
        () if chance >= 0.5 * most => Grade::Fair,
        () => Grade::Mistake,
    };
    Judgement {
        torpedo,
        odds: odds.clone(),
        best,
        grade,
    }
}
