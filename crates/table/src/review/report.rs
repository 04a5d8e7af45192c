//! The review of a finished game: what happened, with its analysis.

use battleship_rules::{Cell, Chart, Name, Seat};

use super::analysis::{Analysis, HuntAnalysis, Move};
use crate::model::{Game, GameError};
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
    /// The analysis must be this game's.
    pub fn new(game: &Game, analysis: Analysis) -> Result<Self, GameError> {
        let ended = game.as_onlooker()?;
        let mut players = Vec::new();
        for ((seat, player), hunt) in game.seats().zip(game.players()).zip(analysis.hunts) {
            let target = ended.waters(seat.other()).unwrap_or(&ended.target);
            let named = |shot: &Shot| Shot {
                ship: target.ship_at(shot.cell).map(|ship| ship.class.clone()),
                ..shot.clone()
            };
            players.push(PlayerReport {
                seat,
                name: player.name().clone(),
                is_human: player.is_human(),
                is_pupil: player.level().is_none(),
                chart: game.chart(seat)?.clone(),
                quarry: target.ships.clone(),
                shots: ended
                    .log
                    .iter()
                    .filter(|shot| shot.seat == seat)
                    .map(named)
                    .collect(),
                hunt,
            });
        }
        Ok(Self {
            game: ended,
            players,
        })
    }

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
        Waters::of(&self.chart.after(made.fired_before))
    }

    pub fn shot_at(&self, cell: Cell) -> Option<&Shot> {
        self.shots.iter().find(|shot| shot.cell == cell)
    }
}
