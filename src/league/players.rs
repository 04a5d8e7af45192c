//! The league enrols players.

use battleship_engine::Level;
use battleship_rules::{Name, excerpt};
use rusqlite::{OptionalExtension, Row};

use super::store::{Fault, nonsense};
use super::{GameError, League, LeagueError, Player, PlayerId};
use battleship_table::COMPUTER;

/// The setting that holds the name last used at the terminal.
pub const LAST_NAME: &str = "name";

/// Reads a player from a row that starts with their id and name. The computer gets the `level` given.
pub(super) fn player_from(row: &Row, level: Option<Level>) -> Result<Player, Fault> {
    let name: Name = row.get::<_, String>(1)?.parse().map_err(nonsense)?;
    let level = name.matches(COMPUTER).then(|| level.unwrap_or_default());
    Ok(Player {
        id: Some(PlayerId(row.get(0)?)),
        name,
        level,
    })
}

impl League {
    /// Enrols a human.
    pub fn add_player(&self, name: &str) -> Result<Player, LeagueError> {
        let player = Player::human(name)?;
        self.write(|| match self.id_of(&player.name)? {
            Some(_) => Err(LeagueError::NameTaken(player.name.clone()).into()),
            None => Ok(Player {
                id: Some(self.enrol(&player)?),
                ..player.clone()
            }),
        })
    }

    /// Removes a player who has no games.
    pub fn remove_player(&self, name: &str) -> Result<Player, LeagueError> {
        self.write(|| {
            let player = self.player(name)?;
            let id = player.id.map(|id| id.0);
            let games: u32 =
                self.db
                    .query_row("SELECT count(*) FROM seats WHERE player = ?", [id], |row| {
                        row.get(0)
                    })?;
            if games > 0 {
                return Err(LeagueError::HasGames(player.name, games as usize).into());
            }
            let sql = "SELECT EXISTS (SELECT 1 FROM rooms WHERE host = ?1 OR guest = ?1)";
            if self.db.query_row(sql, [id], |row| row.get(0))? {
                return Err(LeagueError::Seated(player.name).into());
            }
            self.db.execute("DELETE FROM players WHERE id = ?", [id])?;
            Ok(player)
        })
    }

    /// Every member, by name, with how many games they have. The computer is one once it has played.
    pub fn players(&self) -> Result<Vec<(Player, u32)>, LeagueError> {
        self.attempt(|| {
            let sql = "SELECT id, name, (SELECT count(*) FROM seats WHERE player = id) FROM players ORDER BY key";
            self.db.prepare(sql)?.query_and_then([], |row| Ok((player_from(row, None)?, row.get(2)?)))?.collect()
        })
    }

    pub fn player(&self, name: &str) -> Result<Player, LeagueError> {
        let missing = || LeagueError::NoSuchPlayer(excerpt(name, 30));
        let name: Name = name.parse().map_err(|_| missing())?;
        self.attempt(|| self.player_by_id(self.id_of(&name)?.ok_or_else(missing)?))
    }

    pub fn rename_player(&self, player: &Player, new_name: &str) -> Result<Player, LeagueError> {
        let renamed = Player {
            id: player.id,
            ..Player::human(new_name)?
        };
        if !player.is_human() {
            return Err(GameError::NotHuman.into());
        }
        self.write(|| {
            if self
                .id_of(&renamed.name)?
                .is_some_and(|holder| Some(holder) != player.id)
            {
                return Err(LeagueError::NameTaken(renamed.name).into());
            }
            let values = (
                renamed.name.as_str(),
                renamed.name.key(),
                player.id.map(|id| id.0),
            );
            self.db
                .execute("UPDATE players SET name = ?, key = ? WHERE id = ?", values)?;
            // The terminal goes on offering this player, under their new name.
            let sql = "UPDATE settings SET value = ? WHERE key = ? AND value = ?";
            self.db.execute(
                sql,
                [renamed.name.as_str(), LAST_NAME, player.name.as_str()],
            )?;
            Ok(renamed)
        })
    }

    pub(super) fn player_by_id(&self, id: PlayerId) -> Result<Player, Fault> {
        let mut statement = self
            .db
            .prepare_cached("SELECT id, name FROM players WHERE id = ?")?;
        let player = statement
            .query_and_then([id.0], |row| player_from(row, None))?
            .next();
        player.unwrap_or_else(|| Err(nonsense("a player is missing")))
    }

    pub(super) fn id_of(&self, name: &Name) -> Result<Option<PlayerId>, Fault> {
        let mut statement = self
            .db
            .prepare_cached("SELECT id FROM players WHERE key = ?")?;
        Ok(statement
            .query_row([name.key()], |row| row.get(0))
            .optional()?
            .map(PlayerId))
    }

    /// The player's id. One who is new to the league is enrolled.
    pub(super) fn enrol(&self, player: &Player) -> Result<PlayerId, Fault> {
        if let Some(id) = player
            .id
            .map_or_else(|| self.id_of(&player.name), |id| Ok(Some(id)))?
        {
            return Ok(id);
        }
        self.db.execute(
            "INSERT INTO players (name, key) VALUES (?, ?)",
            (player.name.as_str(), player.name.key()),
        )?;
        Ok(PlayerId(self.db.last_insert_rowid()))
    }
}
