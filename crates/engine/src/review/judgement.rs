//! One shot, judged by what was known when it was fired.

use std::ops::Range;
use std::sync::OnceLock;

use battleship_rules::{Cell, CellSet, Chart, Torpedo};

use super::grade::Grade;
use super::options::ShotOption;
use super::reason::{Flaw, Reason};
use super::turn::Turn;
use crate::learn::Belief;
use crate::odds::Odds;

/// One shot, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub(super) torpedo: Torpedo,
    pub(super) odds: Odds,
    pub(super) best: Cell,
    pub(super) better: Cell,
    pub(super) option: ShotOption,
    pub(super) alternatives: Alternatives,
    pub(super) salvo: Range<usize>,
    pub(super) needed: f64,
}

/// The other cells that could have been chosen. They are judged only if asked about, since in a salvo that takes about
/// as long as judging the salvo did.
#[derive(Clone, Debug)]
pub(super) struct Alternatives {
    before: Chart,
    /// The rest of the salvo.
    others: CellSet,
    judged: OnceLock<Vec<(Cell, ShotOption)>>,
}

impl Alternatives {
    pub fn new(before: Chart, others: CellSet) -> Self {
        Self {
            before,
            others,
            judged: OnceLock::new(),
        }
    }

    fn at(&self, cell: Cell, odds: &Odds) -> Option<ShotOption> {
        let judged = self.judged.get_or_init(|| {
            let belief = Belief::neutral(self.before.rules());
            Turn::new(&self.before, odds, &belief).options(self.others)
        });
        let found = judged.iter().find(|&&(each, _)| each == cell);
        found.map(|&(_, option)| option)
    }
}

impl PartialEq for Alternatives {
    fn eq(&self, other: &Self) -> bool {
        (&self.before, self.others) == (&other.before, other.others)
    }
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

    /// The likeliest cell that was not in the shot's salvo, or the shot's own if none was likelier.
    pub fn best(&self) -> Cell {
        self.best
    }

    /// The chance that [`Judgement::best`] had.
    pub fn best_chance(&self) -> f64 {
        self.odds.at(self.best)
    }

    /// The cell to have chosen instead, or the shot's own if it lost nothing. It is `hard`'s choice, or one as good
    /// that follows the remedy for the shot's reason.
    pub fn better(&self) -> Cell {
        self.better
    }

    /// How many shots longer this shot made the hunt, on average, than `hard`'s choice would have: from 0 to 1.
    pub fn lost(&self) -> f64 {
        self.option.lost()
    }

    /// The grade, which follows from [`Judgement::lost`].
    pub fn grade(&self) -> Grade {
        self.option.grade()
    }

    /// What was wrong with the shot, if it is graded fair or worse and one of the reasons is true of it.
    pub fn reason(&self) -> Option<Reason> {
        self.option.reason()
    }

    /// The reason, with the cells that bear it out.
    pub fn flaw(&self) -> Option<Flaw> {
        self.option.flaw()
    }

    /// The judgement of the shot's own cell, in the form that [`Judgement::instead`] gives.
    pub fn option(&self) -> ShotOption {
        self.option
    }

    /// How a review would have judged another cell in its place; `None` for one that could not have been chosen.
    pub fn instead(&self, cell: Cell) -> Option<ShotOption> {
        self.alternatives.at(cell, &self.odds)
    }

    /// The indices in the review of the shots that were fired together, this one among them.
    pub fn salvo(&self) -> Range<usize> {
        self.salvo.clone()
    }

    /// The shots that `hard` would still have needed before this one, or before its salvo.
    pub fn needed(&self) -> f64 {
        self.needed
    }
}
