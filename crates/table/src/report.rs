//! The review of a finished game.

use battleship_engine::{Hiding, Review};
use battleship_rules::{Chart, Name};

use crate::model::{Game, GameError};
use crate::snapshot::{Firing, Shot};

#[derive(Debug)]
pub struct Report {
    /// The game as it ended.
    pub game: Firing,
    /// In seat order.
    pub players: Vec<PlayerReport>,
}

/// One player's shots, and the hiding of their fleet.
#[derive(Debug)]
pub struct PlayerReport {
    pub name: Name,
    pub is_human: bool,
    pub chart: Chart,
    /// Each of these has its judgement at the same index of the review.
    pub shots: Vec<Shot>,
    pub review: Review,
    /// A lone player has no fleet to hide.
    pub hiding: Option<Concealment>,
}

/// The shots that the engine needs, on average, to sink a fleet.
#[derive(Clone, Copy, Debug, serde::Serialize, ts_rs::TS)]
pub struct Concealment {
    /// For this player's.
    pub shots: f64,
    /// For a random one.
    pub typical: f64,
}

impl Report {
    /// This takes a second or more, so a host runs it as a job.
    pub fn of(game: &Game) -> Result<Self, GameError> {
        if game.outcome().is_none() {
            return Err(GameError::Unfinished(game.id().clone()));
        }
        let ended = game.as_onlooker()?;
        let measure = Hiding::new(game.rules());
        let typical = if ended.seating.is_solo() {
            None
        } else {
            measure.typical()
        };

        let mut players = Vec::new();
        for (seat, player) in game.seats().zip(game.players()) {
            let view = game.view(seat)?;
            let lasted = view.fleet().and_then(|fleet| measure.shots(fleet));
            players.push(PlayerReport {
                name: player.name().clone(),
                is_human: player.is_human(),
                chart: view.target().clone(),
                shots: ended
                    .log
                    .iter()
                    .filter(|shot| shot.seat == seat)
                    .cloned()
                    .collect(),
                review: Review::of(&view, seat),
                hiding: lasted
                    .zip(typical)
                    .map(|(shots, typical)| Concealment { shots, typical }),
            });
        }
        Ok(Self {
            game: ended,
            players,
        })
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
}
