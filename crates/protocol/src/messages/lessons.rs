//! What a review says of one move, and of another try at it.

use battleship_engine::Grade;
use battleship_rules::{Cell, RuleSet};

use super::advice::PLAINLY_LESS;
use super::rules::{UNDESCRIBED, label};
use super::text::{list, percent};
use super::{play, reasons};
use crate::review::{JudgedShot, Move, PlayerReport, Rating, Shortfall};
use crate::snapshot::Waters;

/// A try is better or worse than the shot only if their losses differ by this much.
const NOTICEABLE: f64 = 0.05;

pub const CHOSEN: &str = "chosen";
pub const FIRST_CHOICE: &str = "first choice";
pub const BETTER: &str = "better";
pub const IN_THE_SALVO: &str = "rest of the salvo";
pub const THE_GAP: &str = "the gap";
pub const ODDS_KEY: &str = "A number is the chance of a ship, in percent.";

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Fair => "fair",
        Grade::Mistake => "mistake",
        Grade::Wasted => "no chance",
        _ => UNDESCRIBED,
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
            1 => format!("Shot {first}"),
            shots => format!("Shots {first} to {}", self.made.fired_before + shots),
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
            Some(shot) if shot.rating.grade == Grade::Best => "The salvo is as good as any.".into(),
            Some(shot) => format!(
                "{} In all, the salvo wastes {}.",
                self.comment_on(shot),
                amount(self.made.lost())
            ),
        }
    }

    /// What was wrong with one shot, and what was better.
    pub fn comment_on(&self, shot: &JudgedShot) -> String {
        let estimated = if self.made.is_exact { "" } else { "about " };
        let chance = |cell| format!("{estimated}{}", percent(self.made.odds.at(cell)));
        let own = chance(shot.cell);
        let odds = if shot.rating.grade != Grade::Best && shot.better != shot.cell {
            let (better, its) = (self.label(shot.better), chance(shot.better));
            if self.made.odds.at(shot.better) > shot.chance + PLAINLY_LESS {
                format!("Its chance of a hit is {own}. {better} is better, at {its}.")
            } else {
                format!(
                    "Its chance of a hit is {own}. {better}, at {its}, does more for the rest of the hunt."
                )
            }
        } else if shot.likeliest_chance > shot.chance + PLAINLY_LESS {
            let (likeliest, its) = (self.label(shot.likeliest), chance(shot.likeliest));
            format!(
                "Its chance of a hit is {own}. {likeliest} has {its}, but does no more for the hunt."
            )
        } else {
            format!("Its chance of a hit is {own}.")
        };
        format!("{} {odds}", self.verdict(shot.cell, &shot.rating))
    }

    /// What is wrong with a cell, and what it wastes. It names no better one.
    pub fn verdict(&self, cell: Cell, rating: &Rating) -> String {
        let label = self.label(cell);
        let amount = amount(rating.lost);
        let Some(reason) = rating.reason else {
            return if rating.grade == Grade::Best {
                format!("{label} is as good as any.")
            } else if rating.grade == Grade::Good {
                format!("{label} wastes only {amount}.")
            } else {
                format!("{label} wastes {amount}.")
            };
        };
        let mut sentences = vec![reasons::explanation(reason, &label)];
        let shortfall = Shortfall::of(cell, rating, &self.waters);
        sentences.extend(
            shortfall.map(|shortfall| reasons::shortfall(&shortfall, self.waters.afloat().count())),
        );
        sentences.push(format!("That wastes {amount}."));
        sentences.join(" ")
    }

    /// What is asked of somebody who tries a costly shot again.
    pub fn challenge(&self, shot: &JudgedShot) -> String {
        let task = if self.made.shots.len() > 1 {
            "Find a better cell. The rest of the salvo stands."
        } else {
            "Find a better cell."
        };
        format!(
            "Shot {}: {} {task}",
            shot.number,
            self.verdict(shot.cell, &shot.rating)
        )
    }

    /// What is said of the cell that they choose.
    pub fn attempt(&self, shot: &JudgedShot, cell: Cell) -> String {
        let Some(rating) = shot.instead(cell) else {
            return format!(
                "{} is taken already: choose another cell.",
                self.label(cell)
            );
        };
        let saving = shot.rating.lost - rating.lost;
        let comparison = if cell == shot.cell {
            "That was the first choice."
        } else if rating.grade == Grade::Best {
            "Found it!"
        } else if saving >= NOTICEABLE {
            "Better."
        } else if saving > -NOTICEABLE {
            "About the same."
        } else {
            "Worse."
        };
        format!("{comparison} {}", self.verdict(cell, rating))
    }

    /// For somebody who gives up.
    pub fn solution(&self, shot: &JudgedShot) -> String {
        format!("{} is a better shot.", self.label(shot.better))
    }

    fn label(&self, cell: Cell) -> String {
        label(self.rules, cell)
    }
}

/// `0.42 of a shot`.
fn amount(lost: f64) -> String {
    match lost {
        1.05.. => format!("{lost:.1} shots"),
        0.995.. => "a whole shot".into(),
        _ => format!("{lost:.2} of a shot"),
    }
}
