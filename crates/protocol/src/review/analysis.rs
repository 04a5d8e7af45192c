//! The figures of a review. They hold no names and no words, so a host can keep them.

use battleship_engine::{Grade, Judgement, Reason, Review, ShotOption};
use battleship_rules::{Cell, RuleSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::concealment::Concealment;
use crate::advice::Heat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// In seat order.
    pub hunts: Vec<HuntAnalysis>,
}

/// One player's shots, and the hiding of their fleet. The figures are those of a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HuntAnalysis {
    pub par: f64,
    pub lost: f64,
    pub left: f64,
    pub fortune: f64,
    pub luck: f64,
    pub skill: Option<f64>,
    pub is_rough: bool,
    pub habit: Option<CostlyHabit>,
    pub moves: Vec<Move>,
    /// Shots' numbers, the costliest first.
    pub costliest: Vec<usize>,
    /// A lone player has no fleet to hide.
    pub hiding: Option<Concealment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct CostlyHabit {
    pub reason: Reason,
    pub lost: f64,
}

/// One choice: a shot, or a whole salvo.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    /// How many shots had been answered by then.
    pub fired_before: usize,
    pub odds: Heat,
    pub is_exact: bool,
    /// The shots that `hard` would still have needed.
    pub needed: f64,
    pub shots: Vec<JudgedShot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedShot {
    /// From 1.
    pub number: usize,
    pub cell: Cell,
    pub chance: f64,
    pub likeliest: Cell,
    pub likeliest_chance: f64,
    /// The cell to have chosen, or the shot's own if that lost no more.
    pub better: Cell,
    pub rating: Rating,
    /// For one of the costliest shots, every cell that could have been chosen.
    pub options: Vec<(Cell, Rating)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Rating {
    pub lost: f64,
    pub grade: Grade,
    pub reason: Option<Reason>,
    /// The cells that bear the reason out.
    pub shown: Vec<Cell>,
}

impl From<ShotOption> for Rating {
    fn from(option: ShotOption) -> Self {
        let shown = option.flaw().map(|flaw| flaw.shown().iter().collect());
        Self {
            lost: option.lost(),
            grade: option.grade(),
            reason: option.reason(),
            shown: shown.unwrap_or_default(),
        }
    }
}

impl Analysis {
    /// A cached analysis of another edition is worked out again. Raise this whenever the engine's judgement changes.
    pub const EDITION: u32 = 2;
}

impl HuntAnalysis {
    pub fn of(review: &Review, rules: &RuleSet) -> Self {
        let costliest: Vec<usize> = review.costliest().iter().map(|index| index + 1).collect();
        let mut moves = Vec::new();
        for salvo in review
            .shots()
            .chunk_by(|one, next| one.salvo() == next.salvo())
        {
            let first = &salvo[0];
            let mut shots = Vec::new();
            for (number, judgement) in (first.salvo().start + 1..).zip(salvo) {
                let mut shot = JudgedShot::new(number, judgement);
                if costliest.contains(&number) {
                    shot.options = options(judgement, rules);
                }
                shots.push(shot);
            }
            moves.push(Move {
                fired_before: first.salvo().start,
                odds: Heat::of(first.odds(), rules).to_three_places(),
                is_exact: first.odds().is_exact(),
                needed: first.needed(),
                shots,
            });
        }
        Self {
            par: review.par(),
            lost: review.lost(),
            left: review.left(),
            fortune: review.fortune(),
            luck: review.luck(),
            skill: review.skill(),
            is_rough: review.is_rough(),
            habit: review
                .habit()
                .map(|(reason, lost)| CostlyHabit { reason, lost }),
            moves,
            costliest,
            hiding: None,
        }
    }

    pub fn shots(&self) -> impl Iterator<Item = &JudgedShot> + Clone {
        self.moves.iter().flat_map(|each| &each.shots)
    }

    /// The index of the move that a shot was in.
    pub fn move_of(&self, number: usize) -> usize {
        let after = self
            .moves
            .partition_point(|each| each.fired_before < number);
        after.saturating_sub(1)
    }

    /// The costliest shots with their moves, the costliest first.
    pub fn lessons(&self) -> impl Iterator<Item = (&Move, &JudgedShot)> {
        self.costliest.iter().filter_map(|&number| {
            let made = self.moves.get(self.move_of(number))?;
            Some((made, made.shots.iter().find(|shot| shot.number == number)?))
        })
    }

    /// The shots fired and the shots still needed, before each move and at the end.
    pub fn race(&self) -> Vec<(usize, f64)> {
        let before = self
            .moves
            .iter()
            .map(|each| (each.fired_before, each.needed));
        before.chain([(self.shots().count(), self.left)]).collect()
    }
}

impl Move {
    pub fn cells(&self) -> Vec<Cell> {
        self.shots.iter().map(|shot| shot.cell).collect()
    }

    pub fn cells_but(&self, cell: Cell) -> Vec<Cell> {
        let mut cells = self.cells();
        cells.retain(|&other| other != cell);
        cells
    }

    pub fn lost(&self) -> f64 {
        self.shots.iter().map(|shot| shot.rating.lost).sum()
    }

    /// The move's grade. A salvo is graded by its mean loss.
    pub fn grade(&self) -> Grade {
        match &self.shots[..] {
            [only] => only.rating.grade,
            salvo => Grade::of(self.lost() / salvo.len() as f64),
        }
    }

    /// The shot that lost most; among equals the first in reading order, since the order of picking means nothing.
    pub fn costliest(&self) -> Option<&JudgedShot> {
        let shots = self.shots.iter();
        shots.min_by(|a, b| {
            b.rating
                .lost
                .total_cmp(&a.rating.lost)
                .then(a.cell.cmp(&b.cell))
        })
    }

    pub fn has_mistake(&self) -> bool {
        self.shots
            .iter()
            .any(|shot| shot.rating.grade >= Grade::Mistake)
    }

    /// The cell to show as the better one, unless the move lost next to nothing.
    pub fn better(&self) -> Option<Cell> {
        let shot = self.costliest()?;
        (shot.rating.grade != Grade::Best && shot.better != shot.cell).then_some(shot.better)
    }
}

impl JudgedShot {
    fn new(number: usize, judgement: &Judgement) -> Self {
        Self {
            number,
            cell: judgement.torpedo().cell(),
            chance: judgement.chance(),
            likeliest: judgement.best(),
            likeliest_chance: judgement.best_chance(),
            better: judgement.better(),
            rating: judgement.option().into(),
            options: Vec::new(),
        }
    }

    /// How another cell would have been rated, if it could have been chosen.
    pub fn instead(&self, cell: Cell) -> Option<&Rating> {
        let option = self.options.iter().find(|(other, _)| *other == cell);
        option.map(|(_, rating)| rating)
    }
}

fn options(judgement: &Judgement, rules: &RuleSet) -> Vec<(Cell, Rating)> {
    let rated = |cell| Some((cell, judgement.instead(cell)?.into()));
    rules.board().iter().filter_map(rated).collect()
}
