//! The review of a finished game: what happened, with its analysis.

use battleship_rules::{Cell, Chart, Name, Seat};

use super::analysis::{HuntAnalysis, Move};
use crate::snapshot::{Firing, PlacedShip, Shot, Waters};

#[derive(Debug)]
pub struct Report {
    /// The game as it ended.
    pub game: Firing,
    /// In seat order.
    pub players: Vec<PlayerReport>,
}

#[derive(Debug)]
pub struct PlayerReport {
    pub seat: Seat,
    pub name: Name,
    pub is_human: bool,
    /// Whether anybody could learn from their mistakes: a person, or the author of a bot.
    pub is_pupil: bool,
    pub chart: Chart,
    /// The fleet that they fired at.
    pub quarry: Vec<PlacedShip>,
    /// In the order of the hunt's, each naming the ship that it struck whatever the rules told the player.
    pub shots: Vec<Shot>,
    pub hunt: HuntAnalysis,
}

impl Report {
    /// The seat of whoever has this name, if they are the only person in the game and so can be called "you".
    pub fn lone_person(&self, name: &str) -> Option<Seat> {
        let mut people = self.players.iter().filter(|player| player.is_human);
        let first = people.next()?;
        (people.next().is_none() && first.name.matches(name)).then_some(first.seat)
    }
}

impl PlayerReport {
    /// The hits scored after each shot.
    pub fn progress(&self) -> Vec<usize> {
        let mut hits = 0;
        let mut progress = Vec::new();
        for shot in self.chart.shots() {
            hits += usize::from(shot.answer().is_hit());
            progress.push(hits);
        }
        progress
    }

    /// The board as the player saw it when they chose a move.
    pub fn waters_before(&self, made: &Move) -> Waters {
        let mut waters = Waters::of(&self.chart.after(made.fired_before));
        waters.last = None;
        waters
    }

    /// The board as the game ended, with the whole fleet.
    pub fn final_waters(&self) -> Waters {
        let mut waters = Waters::of(&self.chart);
        waters.last = None;
        waters.ships = self.quarry.clone();
        waters
    }

    pub fn shot_at(&self, cell: Cell) -> Option<&Shot> {
        self.shots.iter().find(|shot| shot.cell == cell)
    }
}
