//! The server's tables, whose seats and placing must outlast it as shots do. The schema calls them rooms.

use std::collections::HashSet;

use battleship_protocol::{GameId, LostSeat, Parting, Player, PlayerId};
use battleship_rules::{BySeat, Seat};
use battleship_service::store::{Result, TableStore, Tables};
use battleship_table::{Save, Stage, Step, StoredTable, Table, TableConfig};
use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, named_params};

use super::columns;
use crate::connection::League;
use crate::error::{LeagueError, Query, QueryError, invalid_value};

/// How long it is remembered who called a game off.
const PARTINGS_KEPT: SignedDuration = SignedDuration::from_hours(7 * 24);
/// How many of a player's lost seats are remembered.
const LOST_SEATS_KEPT: u32 = 5;

const INSERT: &str = "INSERT INTO rooms VALUES (:id, :host, :guest, :stage, :touched, :state, :waiting_since, :seeking)";
const UPDATE: &str = "UPDATE rooms SET host = :host, guest = :guest, stage = :stage, touched = :touched, state = :state,
                                       waiting_since = :waiting_since, seeking = :seeking
                      WHERE id = :id";

impl TableStore for League {
    fn add_table(&self, table: &Table, now: Timestamp) -> Result<()> {
        self.change(|| self.put_table(INSERT, table, now))
    }

    fn save_step(&self, step: &Step, now: Timestamp) -> Result<()> {
        self.change(|| {
            step.saves
                .iter()
                .try_for_each(|save| self.save(save, &step.table, now))
        })
    }

    fn table(&self, id: &GameId, config: TableConfig, now: Timestamp) -> Result<Option<Table>> {
        let sql = "SELECT * FROM rooms WHERE id = ?";
        self.read(|| self.row(sql, [id.as_str()], |row| self.load_table(row, config, now)))
    }

    fn parting(&self, id: &GameId) -> Result<Option<Parting>> {
        let sql = "SELECT json FROM partings WHERE id = ?";
        Ok(self
            .read(|| self.row(sql, [id.as_str()], |row| columns::json(row, "json")))?
            .flatten())
    }

    fn tables_of(
        &self,
        player: PlayerId,
        which: Tables,
        config: TableConfig,
        now: Timestamp,
    ) -> Result<Vec<Table>> {
        // The unary plus stops SQLite from using the index by stage, which would read every table at that stage.
        let condition = match which {
            Tables::Unstarted => "+stage = 'forming'",
            Tables::Unfinished => "+stage != 'over'",
            Tables::WithFriends => "+stage != 'over' AND +guest NOT NULL",
        };
        let sql = format!(
            "SELECT * FROM rooms WHERE (host = ?1 OR guest = ?1) AND {condition} ORDER BY touched DESC"
        );
        let readable = |row: &Row| match self.load_table(row, config, now) {
            Err(QueryError::League(LeagueError::UnreadableGame(..))) => Ok(None),
            table => table.map(Some),
        };
        let tables = self.read(|| self.rows(&sql, [player.0], readable))?;
        Ok(tables.into_iter().flatten().collect())
    }

    fn lost_seats(&self, player: PlayerId, now: Timestamp) -> Result<Vec<LostSeat>> {
        let sql = "SELECT json FROM lost_seats WHERE player = ? AND time >= ? ORDER BY rowid DESC";
        let values = (player.0, (now - PARTINGS_KEPT).as_second());
        self.read(|| self.rows(sql, values, |row| columns::json(row, "json")))
    }
}

/// For the server's limits.
impl League {
    /// The tables whose games have not started, and that have been untouched since before a time.
    pub fn neglected_tables(&self, before: Timestamp) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM rooms WHERE stage = 'forming' AND touched < ?";
        self.read(|| self.rows(sql, [before.as_second()], columns::game_id))
    }

    /// The tables that wait for anyone.
    pub fn seeking_tables(&self, config: TableConfig, now: Timestamp) -> Result<Vec<Table>> {
        let sql = "SELECT * FROM rooms WHERE seeking";
        self.read(|| self.rows(sql, [], |row| self.load_table(row, config, now)))
    }

    pub fn is_neglected(&self, id: &GameId, before: Timestamp) -> Result<bool> {
        let sql = "SELECT 1 FROM rooms WHERE id = ? AND stage = 'forming' AND touched < ?";
        Ok(self.read(|| self.value(sql, (id.as_str(), before.as_second())))? == Some(true))
    }

    /// How many unfinished tables a player sits at. Being challenged is not their doing, and does not count.
    pub fn open_tables_of(&self, player: &Player) -> Result<u32> {
        let sql = "SELECT count(*) FROM rooms WHERE (host = ?1 OR guest = ?1) AND stage != 'over'
                   AND (host = ?1 OR NOT (state ->> 'unanswered' IS 'second' AND state ->> 'prequel' IS NULL))";
        Ok(self
            .read(|| self.value(sql, [player.id().map(|id| id.0)]))?
            .unwrap_or(0))
    }

    /// How many of these tables are unfinished.
    pub fn open_tables_among(&self, ids: &HashSet<GameId>) -> Result<u32> {
        let sql = "SELECT count(*) FROM rooms WHERE id IN (SELECT value FROM json_each(?)) AND stage != 'over'";
        Ok(self
            .read(|| self.value(sql, [columns::to_json(ids)?]))?
            .unwrap_or(0))
    }
}

impl League {
    fn save(&self, save: &Save, table: &Table, now: Timestamp) -> Query<()> {
        let id = table.game().id().as_str();
        match save {
            Save::Seating => self.put_table(UPDATE, table, now)?,
            Save::Start => self.insert_game(table.game())?,
            Save::Vacancy => drop(self.execute("DELETE FROM games WHERE id = ?", [id])?),
            Save::Entries { from } => {
                self.append(table.game(), *from)?;
                if table.is_rated() {
                    self.rate(table.game())?;
                }
                if let Some(since) = table.waiting_since() {
                    let sql = "UPDATE rooms SET waiting_since = ? WHERE id = ?";
                    self.execute(sql, (since.as_millisecond(), id))?;
                }
            }
            Save::Sequel(sequel) => self.put_table(INSERT, sequel, now)?,
            Save::Removal => self.remove_table(id, table.parting(), now)?,
            Save::LostSeat(player, lost) => self.add_lost_seat(player, lost, now)?,
        }
        Ok(())
    }

    fn remove_table(&self, id: &str, why: Option<&Parting>, now: Timestamp) -> Query<()> {
        self.execute("DELETE FROM rooms WHERE id = ?", [id])?;
        self.execute(
            "DELETE FROM partings WHERE time < ?",
            [(now - PARTINGS_KEPT).as_second()],
        )?;
        self.execute(
            "REPLACE INTO partings VALUES (?, ?, ?)",
            (id, now.as_second(), columns::to_json(&why)?),
        )?;
        Ok(())
    }

    fn add_lost_seat(&self, player: &Player, lost: &LostSeat, now: Timestamp) -> Query<()> {
        let player = player.id().map(|id| id.0);
        let values = (player, now.as_second(), columns::to_json(lost)?);
        self.execute("INSERT INTO lost_seats VALUES (?, ?, ?)", values)?;
        let sql = "DELETE FROM lost_seats WHERE rowid IN
                   (SELECT rowid FROM lost_seats WHERE player = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
        self.execute(sql, (player, LOST_SEATS_KEPT))?;
        Ok(())
    }

    fn put_table(&self, sql: &str, table: &Table, now: Timestamp) -> Query<()> {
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
            ":waiting_since": table.waiting_since().map(Timestamp::as_millisecond),
            ":seeking": table.is_seeking(),
            ":state": columns::to_json(&table.stored())?,
        };
        if self.execute(sql, values)? == 0 {
            return Err(LeagueError::Stale(game.id().clone()).into());
        }
        Ok(())
    }

    fn load_table(&self, row: &Row, config: TableConfig, now: Timestamp) -> Query<Table> {
        let id = columns::game_id(row)?;
        let stored: StoredTable = columns::json(row, "state")?;
        let since = match row.get("waiting_since")? {
            Some(millisecond) => Timestamp::from_millisecond(millisecond).map_err(invalid_value)?,
            None => now,
        };
        if let Some(game) = self.load_game(&id)? {
            return Ok(stored.with_game(game, config, since));
        }
        let mut people = BySeat::default();
        for (seat, column) in [(Seat::First, "host"), (Seat::Second, "guest")] {
            if let Some(player) = row.get(column)? {
                people[seat] = Some(self.player_by_id(PlayerId(player))?);
            }
        }
        stored
            .with_people(id, people, config, since)
            .map_err(invalid_value)
    }
}

fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Placing => "forming",
        Stage::Playing => "playing",
        Stage::Over => "over",
    }
}
