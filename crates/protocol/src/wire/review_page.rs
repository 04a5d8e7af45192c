//! A review with all else that a page needs to draw it, and to let its costly shots be tried again.

use battleship_engine::Grade;
use battleship_rules::Cell;
use serde::Serialize;
use ts_rs::TS;

use super::review::ReviewBody;
use super::rules::RulesSheet;
use crate::messages::league::Listing;
use crate::messages::lessons::{self, Lesson};
use crate::messages::play::Voice;
use crate::messages::{reasons, review};
use crate::review::{JudgedShot, PlayerReport, Rating, Report, Shortfall};
use crate::snapshot::Waters;

#[derive(Serialize, TS)]
pub struct ReviewPage {
    #[serde(flatten)]
    review: ReviewBody,
    rules: RulesSheet,
    /// One for each of the players.
    sides: Vec<ReviewedSide>,
}

#[derive(Serialize, TS)]
pub struct ReviewedSide {
    /// The summary, for the player themselves.
    own_summary: String,
    tip: Option<String>,
    /// The board as the game ended.
    waters: Waters,
    moves: Vec<MoveMessage>,
    /// The shots fired and the shots still needed, before each move and at the end.
    race: Vec<(usize, f64)>,
    list: Listing,
    /// The costliest first.
    retries: Vec<Retry>,
}

/// A shot, or a whole salvo.
#[derive(Serialize, TS)]
pub struct MoveMessage {
    fired_before: usize,
    title: String,
    /// The board as it stood.
    waters: Waters,
    cells: Vec<Cell>,
    better: Option<Cell>,
    grade: Grade,
    grade_name: String,
    /// Of its costliest shot.
    drawing: Option<Drawing>,
    has_mistake: bool,
    answers: String,
    comment: String,
}

/// What to draw to bear a reason out.
#[derive(Serialize, TS)]
pub struct Drawing {
    cells: Vec<Cell>,
    /// What those cells are.
    key: String,
    shortfall: Option<Shortfall>,
}

#[derive(Serialize, TS)]
pub struct Retry {
    /// An index into the moves.
    made: usize,
    /// The cell first chosen.
    cell: Cell,
    /// The other cells of its salvo.
    standing: Vec<Cell>,
    challenge: String,
    better: Cell,
    solution: String,
    /// One for each cell, in reading order.
    attempts: Vec<Attempt>,
}

#[derive(Serialize, TS)]
pub struct Attempt {
    /// None for a cell that could not be chosen.
    grade: Option<Grade>,
    drawing: Option<Drawing>,
    words: String,
}

/// How far a review that has been asked for has got.
#[derive(Serialize, TS)]
pub struct ReviewProgress {
    pub percent: usize,
}

impl ReviewPage {
    pub fn new(report: &Report) -> Self {
        Self {
            review: ReviewBody::new(report),
            rules: RulesSheet::new(report.game.rules()),
            sides: report.players.iter().map(ReviewedSide::new).collect(),
        }
    }
}

impl ReviewedSide {
    fn new(player: &PlayerReport) -> Self {
        let hunt = &player.hunt;
        Self {
            own_summary: review::summary(player, Voice::Direct),
            tip: review::tip(player),
            waters: player.final_waters(),
            moves: hunt
                .moves
                .iter()
                .map(|made| MoveMessage::new(Lesson::new(player, made)))
                .collect(),
            race: hunt.race(),
            list: review::every_shot(player),
            retries: hunt
                .lessons()
                .map(|(made, shot)| {
                    Retry::new(&Lesson::new(player, made), hunt.move_of(shot.number), shot)
                })
                .collect(),
        }
    }
}

impl MoveMessage {
    fn new(lesson: Lesson) -> Self {
        let made = lesson.made;
        let costliest = made.costliest();
        Self {
            fired_before: made.fired_before,
            title: lesson.title(),
            cells: made.cells(),
            better: made.better(),
            grade: made.grade(),
            grade_name: lessons::grade(made.grade()),
            drawing: costliest
                .and_then(|shot| Drawing::of(shot.cell, &shot.rating, &lesson.waters)),
            has_mistake: made.has_mistake(),
            answers: lesson.answers(),
            comment: lesson.comment(),
            waters: lesson.waters,
        }
    }
}

impl Drawing {
    fn of(cell: Cell, rating: &Rating, waters: &Waters) -> Option<Self> {
        let reason = rating.reason.filter(|_| !rating.shown.is_empty())?;
        Some(Self {
            cells: rating.shown.clone(),
            key: reasons::shown(reason),
            shortfall: Shortfall::of(cell, rating, waters),
        })
    }
}

impl Retry {
    fn new(lesson: &Lesson, made: usize, shot: &JudgedShot) -> Self {
        let attempt = |cell| {
            let rating = shot.instead(cell);
            Attempt {
                grade: rating.map(|rating| rating.grade),
                drawing: rating.and_then(|rating| Drawing::of(cell, rating, &lesson.waters)),
                words: lesson.attempt(shot, cell),
            }
        };
        Self {
            made,
            cell: shot.cell,
            standing: lesson.made.cells_but(shot.cell),
            challenge: lesson.challenge(shot),
            better: shot.better,
            solution: lesson.solution(shot),
            attempts: lesson.rules.board().iter().map(attempt).collect(),
        }
    }
}
