//! What a host keeps of a table, besides its people and its game.

use battleship_engine::Level;
use battleship_protocol::{GameId, Pace, Parting, Player};
use battleship_rules::{BySeat, RuleSet, Seat};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::error::TableError;
use super::state::{Stage, Table, TableConfig};
use crate::model::{Game, Placement};

/// A table as stored. Its JSON is part of the league's format, so it may only gain fields with defaults.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredTable {
    rules: RuleSet,
    level: Option<Level>,
    /// Kept only because the format requires it. A game's seed is drawn as it starts, and is kept with the game.
    seed: u64,
    /// The fleets being placed.
    drafts: [Option<Vec<Placement>>; 2],
    ready: [bool; 2],
    wins: [u32; 2],
    rematch: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    #[serde(default)]
    pace: Pace,
    #[serde(default)]
    with_anyone: bool,
    #[serde(default)]
    tickets: [Vec<u32>; 2],
    unanswered: Option<Seat>,
    parting: Option<Parting>,
    rematch_by: Option<Seat>,
    prequel: Option<GameId>,
}

impl Table {
    pub fn stored(&self) -> StoredTable {
        let draft = |seat| {
            let grid = self.game.side(seat).grid()?;
            (self.stage() == Stage::Placing).then(|| Placement::list(grid))
        };
        StoredTable {
            rules: self.game.rules().clone(),
            level: self.game.level(),
            seed: 0,
            drafts: Seat::BOTH.map(draft),
            ready: self.ready.0,
            wins: self.earlier_wins.0,
            rematch: self.rematch.clone(),
            daily: self.game.daily(),
            pace: self.pace,
            with_anyone: self.with_anyone,
            tickets: self.tickets.0.clone(),
            unanswered: self.unanswered,
            parting: self.parting.clone(),
            rematch_by: self.rematch_by,
            prequel: self.prequel.clone(),
        }
    }
}

impl StoredTable {
    /// The table whose game has started.
    pub fn with_game(self, game: Game, config: TableConfig, waiting_since: Timestamp) -> Table {
        Table {
            ready: BySeat(self.ready),
            earlier_wins: BySeat(self.wins),
            rematch: self.rematch,
            pace: self.pace,
            with_anyone: self.with_anyone,
            tickets: BySeat(self.tickets),
            unanswered: self.unanswered,
            parting: self.parting,
            rematch_by: self.rematch_by,
            prequel: self.prequel,
            ..Table::around(game, config, waiting_since)
        }
    }

    /// The table whose game has not started, with the humans who have taken its seats.
    pub fn with_people(
        self,
        id: GameId,
        people: BySeat<Option<Player>>,
        config: TableConfig,
        waiting_since: Timestamp,
    ) -> Result<Table, TableError> {
        let mut game = Game::new(id, &self.rules, config.origin).with_daily(self.daily);
        if let Some(level) = self.level {
            game.add_player(Seat::Second, Player::computer(level))?;
        }
        for (seat, draft) in Seat::BOTH.into_iter().zip(&self.drafts) {
            if let Some(person) = &people[seat] {
                game.add_player(seat, person.clone())?;
            }
            if let Some(placements) = draft {
                game.add_grid(seat, Placement::grid(&self.rules, placements)?)?;
            }
        }
        Ok(self.with_game(game, config, waiting_since))
    }
}
