//! What a review says of one move, and of another try at it.

use battleship_engine::Grade;
use battleship_language::{Phrase, t};
use battleship_rules::{Cell, RuleSet};

use super::advice::PLAINLY_LESS;
use super::rules::{UNDESCRIBED, label};
use super::text::{list, percent};
use super::{play, reasons};
use crate::review::{JudgedShot, Move, PlayerReport, Rating, Shortfall};
use crate::snapshot::Waters;

/// A try is better or worse than the shot only if their losses differ by this much.
const NOTICEABLE: f64 = 0.05;

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Best => t!("grade-best"),
        Grade::Good => t!("grade-good"),
        Grade::Fair => t!("grade-fair"),
        Grade::Mistake => t!("grade-mistake"),
        Grade::Wasted => t!("grade-wasted"),
        _ => UNDESCRIBED.into(),
    }
}

/// One move, with the board as its player saw it.
pub struct Lesson<'a> {
    pub rules: &'a RuleSet,
    pub made: &'a Move,
    pub waters: Waters,
    player: &'a PlayerReport,
}

impl<'a> Lesson<'a> {
    pub fn new(player: &'a PlayerReport, made: &'a Move) -> Self {
        Self {
            rules: player.chart.rules(),
            waters: player.waters_before(made),
            made,
            player,
        }
    }

    /// `Shot 12` or `Shots 6 to 10`.
    pub fn title(&self) -> String {
        let first = self.made.fired_before + 1;
        match self.made.shots.len() {
            1 => t!("lesson-shot", number = first),
            shots => t!("lesson-shots", first, last = self.made.fired_before + shots),
        }
    }

    /// `B3 hit the Cruiser, C7 miss`.
    pub fn answers(&self) -> String {
        let shots = self.made.shots.iter();
        let shots = shots.filter_map(|shot| self.player.shot_at(shot.cell));
        list(shots.map(|shot| format!("{} {}", self.label(shot.cell), play::answer(shot))))
    }

    /// A salvo is spoken of whole, and then by its costliest shot.
    pub fn comment(&self) -> String {
        match self.made.costliest() {
            None => String::new(),
            Some(shot) if self.made.shots.len() == 1 => self.comment_on(shot),
            Some(shot) if shot.rating.grade == Grade::Best => t!("lesson-salvo-best"),
            Some(shot) => format!(
                "{} {}",
                self.comment_on(shot),
                t!("lesson-salvo-wastes", amount = amount(self.made.lost()))
            ),
        }
    }

    /// What was wrong with one shot, and what was better.
    pub fn comment_on(&self, shot: &JudgedShot) -> String {
        let chance = |cell| {
            let chance = percent(self.made.odds.at(cell));
            if self.made.is_exact {
                return chance;
            }
            t!("lesson-about", chance)
        };
        let own = chance(shot.cell);
        let odds = if shot.rating.grade != Grade::Best && shot.better != shot.cell {
            let (better, its) = (self.label(shot.better), chance(shot.better));
            if self.made.odds.at(shot.better) > shot.chance + PLAINLY_LESS {
                t!("lesson-likelier-is-better", own, better, its)
            } else {
                t!("lesson-other-does-more", own, better, its)
            }
        } else if shot.likeliest_chance > shot.chance + PLAINLY_LESS {
            let (likeliest, its) = (self.label(shot.likeliest), chance(shot.likeliest));
            t!("lesson-likelier-is-no-better", own, likeliest, its)
        } else {
            t!("lesson-chance", own)
        };
        format!("{} {odds}", self.verdict(shot.cell, &shot.rating))
    }

    /// What is wrong with a cell, and what it wastes. It names no better one.
    pub fn verdict(&self, cell: Cell, rating: &Rating) -> String {
        let label = self.label(cell);
        let amount = amount(rating.lost);
        let Some(reason) = rating.reason else {
            return if rating.grade == Grade::Best {
                t!("lesson-best", cell = label)
            } else if rating.grade == Grade::Good {
                t!("lesson-wastes-little", cell = label, amount)
            } else {
                t!("lesson-wastes", cell = label, amount)
            };
        };
        let mut sentences = vec![reasons::explanation(reason, &label)];
        let shortfall = Shortfall::of(cell, rating, &self.waters);
        sentences.extend(
            shortfall.map(|shortfall| reasons::shortfall(&shortfall, self.waters.afloat().count())),
        );
        sentences.push(t!("lesson-that-wastes", amount));
        sentences.join(" ")
    }

    /// What is asked of somebody who tries a costly shot again.
    pub fn challenge(&self, shot: &JudgedShot) -> String {
        let task = if self.made.shots.len() > 1 {
            t!("lesson-task-salvo")
        } else {
            t!("lesson-task")
        };
        format!(
            "{}: {} {task}",
            t!("lesson-shot", number = shot.number),
            self.verdict(shot.cell, &shot.rating)
        )
    }

    /// What is said of the cell that they choose.
    pub fn attempt(&self, shot: &JudgedShot, cell: Cell) -> String {
        let Some(rating) = shot.instead(cell) else {
            return t!("lesson-taken", cell = self.label(cell));
        };
        let saving = shot.rating.lost - rating.lost;
        let comparison = if cell == shot.cell {
            t!("lesson-same")
        } else if rating.grade == Grade::Best {
            t!("lesson-found")
        } else if saving >= NOTICEABLE {
            t!("lesson-better")
        } else if saving > -NOTICEABLE {
            t!("lesson-about-the-same")
        } else {
            t!("lesson-worse")
        };
        format!("{comparison} {}", self.verdict(cell, rating))
    }

    /// For somebody who gives up.
    pub fn solution(&self, shot: &JudgedShot) -> String {
        t!("lesson-solution", cell = self.label(shot.better))
    }

    fn label(&self, cell: Cell) -> String {
        label(self.rules, cell)
    }
}

/// `0.42 of a shot`.
fn amount(lost: f64) -> String {
    match lost {
        1.05.. => t!("wasted-shots", shots = Phrase::decimal(lost, 1)),
        0.995.. => t!("wasted-whole-shot"),
        _ => t!("wasted-share", share = Phrase::decimal(lost, 2)),
    }
}
