//! Judging one shot by what was known when it was fired.

use battleship_rules::{Cell, RuleSet, Torpedo};

use crate::computer::Computer;
use crate::evidence::Evidence;
use crate::level::Level;
use crate::odds::Odds;

/// The least share of the best odds that earns each grade.
const BEST_SHARE: f64 = 0.97;
const GOOD_SHARE: f64 = 0.8;
const FAIR_SHARE: f64 = 0.5;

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

/// Grades shots under one rule set.
pub(crate) struct Judge {
    /// Any shot that one of these might fire is among the best, whatever its odds.
    strong_players: [Computer; 2],
}

impl Judge {
    pub fn new(rules: &RuleSet) -> Self {
        Self {
            strong_players: [Level::Hard, Level::Master].map(|level| Computer::new(level, rules)),
        }
    }

    /// `odds` are those before the shot's salvo, and `chosen` holds the cells before it in that salvo.
    pub fn judge(&self, torpedo: Torpedo, odds: &Odds, chosen: &[Cell]) -> Judgement {
        let cell = torpedo.cell();
        let choices = odds.known().open() - chosen.iter().copied().collect();
        let best = odds
            .likeliest_of(choices)
            .filter(|&best| odds.at(best) > odds.at(cell))
            .unwrap_or(cell);

        let chance = odds.at(cell);
        let best_chance = odds.at(best);
        let grade = if chance >= BEST_SHARE * best_chance || self.might_fire(cell, odds, chosen) {
            Grade::Best
        } else if is_hopeless(cell, odds) {
            Grade::Wasted
        } else if chance >= GOOD_SHARE * best_chance {
            Grade::Good
        } else if chance >= FAIR_SHARE * best_chance {
            Grade::Fair
        } else {
            Grade::Mistake
        };
        Judgement {
            torpedo,
            odds: odds.clone(),
            best,
            grade,
        }
    }

    fn might_fire(&self, cell: Cell, odds: &Odds, chosen: &[Cell]) -> bool {
        self.strong_players
            .iter()
            .any(|player| player.aim(odds.known()).shortlist(chosen).contains(cell))
    }
}

fn is_hopeless(cell: Cell, odds: &Odds) -> bool {
    if odds.at(cell) > 0.0 {
        return false;
    }
    // A sample can miss a rare layout, so an estimate of nothing proves nothing.
    odds.is_exact() || !Evidence::new(odds.known()).reach().contains(cell)
}
