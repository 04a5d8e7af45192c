//! Browser games' seats and placing, which must outlast the server as shots do.

use jiff::Timestamp;
use rusqlite::{OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::nonsense;
use super::{GameId, League, LeagueError, Player, PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Waiting for a guest or for the fleets.
    Forming,
    Playing,
    Over,
}

/// A room, with whatever state the server keeps in it.
pub struct StoredRoom<State> {
    pub id: GameId,
    pub host: Player,
    pub guest: Option<Player>,
    pub state: State,
}

impl League {
    pub fn save_room(
        &self,
        room: &StoredRoom<impl Serialize>,
        stage: Stage,
        now: Timestamp,
    ) -> Result<(), LeagueError> {
        let stage = match stage {
            Stage::Forming => "forming",
            Stage::Playing => "playing",
            Stage::Over => "over",
        };
        self.write(|| {
            let (host, guest) = (
                self.enrol(&room.host)?.0,
                room.guest.as_ref().and_then(Player::id).map(|id| id.0),
            );
            let state = serde_json::to_string(&room.state).map_err(nonsense)?;
            let mut statement = self
                .db
                .prepare_cached("REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?)")?;
            Ok(statement
                .execute(params![
                    room.id.as_str(),
                    host,
                    guest,
                    stage,
                    now.as_second(),
                    state
                ])
                .map(drop)?)
        })
    }

    pub fn room<State: DeserializeOwned>(
        &self,
        id: &GameId,
    ) -> Result<Option<StoredRoom<State>>, LeagueError> {
        self.attempt(|| {
            let mut statement = self
                .db
                .prepare_cached("SELECT host, guest, state FROM rooms WHERE id = ?")?;
            let row: Option<(i64, Option<i64>, String)> = statement
                .query_row([id.as_str()], |r| r.try_into())
                .optional()?;
            let Some((host, guest, state)) = row else {
                return Ok(None);
            };
            Ok(Some(StoredRoom {
                id: id.clone(),
                host: self.player_by_id(PlayerId(host))?,
                guest: guest
                    .map(|guest| self.player_by_id(PlayerId(guest)))
                    .transpose()?,
                state: serde_json::from_str(&state).map_err(nonsense)?,
            }))
        })
    }

    pub fn has_room(&self, id: &GameId) -> Result<bool, LeagueError> {
        self.attempt(|| {
            Ok(self
                .db
                .prepare_cached("SELECT 1 FROM rooms WHERE id = ?")?
                .exists([id.as_str()])?)
        })
    }

    /// Removes a room if it is forming and was last touched before a time, and says whether it was.
    pub fn remove_room(&self, id: &GameId, before: Timestamp) -> Result<bool, LeagueError> {
        let sql = "DELETE FROM rooms WHERE id = ? AND stage = 'forming' AND touched < ?";
        self.write(|| Ok(self.db.execute(sql, (id.as_str(), before.as_second()))? > 0))
    }

    /// The rooms in which a player is waiting or placing, latest first.
    pub fn forming_rooms(&self, player: &Player) -> Result<Vec<GameId>, LeagueError> {
        let sql = "SELECT id FROM rooms WHERE (host = ?1 OR guest = ?1) AND +stage = 'forming' ORDER BY touched DESC";
        self.ids(sql, player.id().map(|id| id.0))
    }

    /// The rooms that have been forming, untouched, since before a time.
    pub fn stale_rooms(&self, before: Timestamp) -> Result<Vec<GameId>, LeagueError> {
        self.ids(
            "SELECT id FROM rooms WHERE stage = 'forming' AND touched < ?",
            Some(before.as_second()),
        )
    }

    /// How many unfinished rooms a player sits in; and how many there are in all that were set up since a time.
    pub fn open_rooms(&self, player: &Player, since: Timestamp) -> Result<(u32, u32), LeagueError> {
        let sql = "SELECT (SELECT count(*) FROM rooms WHERE (host = ?1 OR guest = ?1) AND stage != 'over'),
                          (SELECT count(*) FROM rooms WHERE stage IN ('forming', 'playing') AND touched >= ?2)";
        let values = (player.id().map(|id| id.0), since.as_second());
        self.attempt(|| {
            Ok(self
                .db
                .prepare_cached(sql)?
                .query_row(values, |row| row.try_into())?)
        })
    }

    fn ids(&self, sql: &str, value: Option<i64>) -> Result<Vec<GameId>, LeagueError> {
        self.attempt(|| {
            self.db
                .prepare(sql)?
                .query_and_then([value], |row| super::columns::game_id(row))?
                .collect()
        })
    }
}
