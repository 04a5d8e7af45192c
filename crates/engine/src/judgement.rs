//! Judging one shot by what was known when it was fired.

use battleship_rules::{Cell, CellSet, Chart, Torpedo};

use crate::computer::Computer;
use crate::evidence::Evidence;
use crate::odds::Odds;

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

pub(crate) fn judge(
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
