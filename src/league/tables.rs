//! The server's tables, whose seats and placing must outlast it as shots do. The schema calls them rooms.

use std::collections::HashSet;

use battleship_rules::{BySeat, Seat};
use battleship_table::{GameId, Player, PlayerId, Save, Stage, Step, StoredTable, Table, Terms};
use jiff::Timestamp;
use rusqlite::{Row, named_params};

use super::columns;
use super::error::{LeagueError, QueryError, nonsense};
use super::store::League;

fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Placing => "forming",
        Stage::Playing => "playing",
        Stage::Over => "over",
    }
}

impl League {
    /// Keeps a new table, whose first seat is taken.
    pub fn add_table(&self, table: &Table, now: Timestamp) -> Result<(), LeagueError> {
        let sql = "INSERT INTO rooms VALUES (:id, :host, :guest, :stage, :touched, :state)";
        self.write(|| self.put_table(sql, table, now))
    }

    /// Makes all of a step's saves, or none. It is stale if another program has changed or removed the game.
    pub fn save_step(&self, step: &Step, now: Timestamp) -> Result<(), LeagueError> {
        let game = step.table.game();
        self.atomically(|| {
            for save in &step.saves {
                match save {
                    Save::Seating => self.update_table(&step.table, now)?,
                    Save::Start => self.add_game(game)?,
                    Save::Entries { from } => self.extend_game(game, *from)?,
                    Save::Sequel(table) => self.add_table(table, now)?,
                    Save::Removal => {
                        self.remove_table(game.id(), Timestamp::MAX)?;
                    }
                }
            }
            Ok(())
        })
    }

    /// Removes a table if its game has not started and it was last touched before a time, and says whether it was.
    pub fn remove_table(&self, id: &GameId, before: Timestamp) -> Result<bool, LeagueError> {
        let sql = "DELETE FROM rooms WHERE id = ? AND stage = 'forming' AND touched < ?";
        let removed = self.write(|| self.execute(sql, (id.as_str(), before.as_second())))?;
        Ok(removed > 0)
    }

    pub fn table(&self, id: &GameId, terms: Terms, now: Timestamp) -> Result<Table, LeagueError> {
        let sql = "SELECT * FROM rooms WHERE id = ?";
        let table =
            self.attempt(|| self.row(sql, [id.as_str()], |row| self.restore(row, terms, now)))?;
        table.ok_or_else(|| LeagueError::NoSuchGame(id.to_string()))
    }

    /// The tables at which a player is waiting or placing, latest first.
    pub fn unstarted_tables(
        &self,
        player: &Player,
        terms: Terms,
        now: Timestamp,
    ) -> Result<Vec<Table>, LeagueError> {
        // The plus keeps SQLite off the index by stage, which would have it read every such table.
        let sql = "SELECT * FROM rooms WHERE (host = ?1 OR guest = ?1) AND +stage = 'forming' ORDER BY touched DESC";
        let player = player.id().map(|id| id.0);
        self.attempt(|| self.rows(sql, [player], |row| self.restore(row, terms, now)))
    }

    /// The tables whose games have not started, and that have been untouched since before a time.
    pub fn neglected_tables(&self, before: Timestamp) -> Result<Vec<GameId>, LeagueError> {
        let sql = "SELECT id FROM rooms WHERE stage = 'forming' AND touched < ?";
        self.attempt(|| self.rows(sql, [before.as_second()], columns::game_id))
    }

    /// How many unfinished tables a player sits at.
    pub fn open_tables_of(&self, player: &Player) -> Result<u32, LeagueError> {
        let sql = "SELECT count(*) FROM rooms WHERE (host = ?1 OR guest = ?1) AND stage != 'over'";
        let count = self.attempt(|| self.value(sql, [player.id().map(|id| id.0)]))?;
        Ok(count.unwrap_or(0))
    }

    /// How many of these tables are unfinished.
    pub fn open_tables_among(&self, ids: &HashSet<GameId>) -> Result<u32, LeagueError> {
        let sql = "SELECT count(*) FROM rooms WHERE id IN (SELECT value FROM json_each(?)) AND stage != 'over'";
        let count = self.attempt(|| self.value(sql, [columns::to_json(ids)?]))?;
        Ok(count.unwrap_or(0))
    }

    fn update_table(&self, table: &Table, now: Timestamp) -> Result<(), LeagueError> {
        let sql = "UPDATE rooms SET host = :host, guest = :guest, stage = :stage, touched = :touched, state = :state
                   WHERE id = :id";
        self.attempt(|| self.put_table(sql, table, now))
    }

    fn put_table(&self, sql: &str, table: &Table, now: Timestamp) -> Result<(), QueryError> {
        let game = table.game();
        let person = |seat| {
            let human = game.player(seat).filter(|player| player.is_human())?;
            Some(human.id()?.0)
        };
        let values = named_params! {
            ":id": game.id().as_str(),
            ":host": person(Seat::First),
            ":guest": person(Seat::Second),
            ":stage": stage_name(table.stage()),
            ":touched": now.as_second(),
            ":state": columns::to_json(&table.stored())?,
        };
        if self.execute(sql, values)? == 0 {
            return Err(LeagueError::Stale(game.id().clone()).into());
        }
        Ok(())
    }

    fn restore(&self, row: &Row, terms: Terms, now: Timestamp) -> Result<Table, QueryError> {
        let id = columns::game_id(row)?;
        let stored: StoredTable = columns::json(row, "state")?;
        if let Some(game) = self.load_game(&id)? {
            return Ok(stored.with_game(game, terms, now));
        }
        let mut people = BySeat::default();
        for (seat, column) in [(Seat::First, "host"), (Seat::Second, "guest")] {
            if let Some(player) = row.get(column)? {
                people[seat] = Some(self.player_by_id(PlayerId(player))?);
            }
        }
        stored.with_people(id, people, terms, now).map_err(nonsense)
    }
}
