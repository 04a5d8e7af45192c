//! The league's players, and its settings.

use battleship_engine::Level;
use battleship_language::Language;
use battleship_protocol::confusables::{appearance, visible};
use battleship_protocol::{Player, PlayerId};
use battleship_rules::{Coordinates, Name};
use battleship_service::settings::Setting;
use battleship_service::store::{PlayerStore, Result};
use rusqlite::{Params, Row};

use super::columns;
use crate::connection::League;
use crate::error::{Query, invalid_value};

impl PlayerStore for League {
    fn player(&self, id: PlayerId) -> Result<Option<Player>> {
        self.read(|| Ok(self.players_where("id = ?", [id.0])?.pop()))
    }

    fn player_named(&self, name: &Name) -> Result<Option<Player>> {
        self.read(|| Ok(self.players_where("key = ?", [name.key()])?.pop()))
    }

    fn players_like(&self, name: &Name) -> Result<Vec<Player>> {
        // Outside Latin, a name's appearance can change with its letter case, which its key does not.
        let tidied = visible(name).parse().unwrap_or_else(|_| name.clone());
        let values = [appearance(name), name.key(), tidied.key()];
        self.read(|| self.players_where("likeness = ? OR key IN (?, ?)", values))
    }

    /// The computer is a member once it has played.
    fn players(&self) -> Result<Vec<Player>> {
        self.read(|| self.players_where("NOT erased ORDER BY key", []))
    }

    fn browser_players(&self, limit: u32) -> Result<Vec<Name>> {
        let sql = "SELECT name FROM players
                   WHERE EXISTS (SELECT 1 FROM passes WHERE player = id AND expires IS NULL)
                      OR EXISTS (SELECT 1 FROM sharers WHERE player = id)
                   ORDER BY id DESC LIMIT ?";
        self.read(|| self.rows(sql, [limit], |row| columns::text(row, "name")))
    }

    fn is_banned(&self, id: PlayerId) -> Result<bool> {
        let sql = "SELECT banned FROM players WHERE id = ?";
        Ok(self.read(|| self.value(sql, [id.0]))? == Some(true))
    }

    fn add_player(&self, name: &Name) -> Result<PlayerId> {
        self.change(|| self.insert_player(name))
    }

    fn rename_player(&self, id: PlayerId, name: &Name) -> Result<()> {
        self.change(|| {
            let sql = "UPDATE players SET name = ?, key = ?, likeness = ? WHERE id = ?";
            self.execute(sql, (name.as_str(), name.key(), appearance(name), id.0))?;
            self.execute("REPLACE INTO renames (player) VALUES (?)", [id.0])?;
            Ok(())
        })
    }

    fn remove_player(&self, id: PlayerId) -> Result<()> {
        self.change(|| self.execute("DELETE FROM players WHERE id = ?", [id.0]))?;
        Ok(())
    }

    fn labels(&self, id: PlayerId) -> Result<Option<Coordinates>> {
        let sql = "SELECT labels FROM players WHERE id = ?";
        Ok(self
            .read(|| self.row(sql, [id.0], |row| columns::json(row, "labels")))?
            .flatten())
    }

    fn set_labels(&self, id: PlayerId, style: Option<Coordinates>) -> Result<()> {
        let sql = "UPDATE players SET labels = ? WHERE id = ?";
        self.change(|| self.execute(sql, (columns::to_json(&style)?, id.0)))?;
        Ok(())
    }

    fn language(&self, id: PlayerId) -> Result<Option<Language>> {
        let sql = "SELECT language FROM players WHERE id = ? AND language NOT NULL";
        let code: Option<String> = self.read(|| self.value(sql, [id.0]))?;
        Ok(code.and_then(|code| code.parse().ok()))
    }

    fn set_language(&self, id: PlayerId, language: Option<Language>) -> Result<()> {
        let sql = "UPDATE players SET language = ? WHERE id = ?";
        self.change(|| self.execute(sql, (language.map(Language::code), id.0)))?;
        Ok(())
    }

    fn setting(&self, setting: Setting) -> Result<Option<String>> {
        self.read(|| self.value("SELECT value FROM settings WHERE key = ?", [setting.key()]))
    }

    fn set_setting(&self, setting: Setting, value: &str) -> Result<()> {
        self.change(|| {
            self.execute(
                "REPLACE INTO settings VALUES (?, ?)",
                [setting.key(), value],
            )
        })?;
        Ok(())
    }
}

impl League {
    /// The players who were renamed after rename `number`, in order, each with the number of their own rename.
    pub fn renames_since(&self, number: i64) -> Result<Vec<(i64, Player)>> {
        self.players_since("renames", number)
    }

    /// The rows after `number` of a table that numbers what has happened to players.
    pub(crate) fn players_since(&self, table: &str, number: i64) -> Result<Vec<(i64, Player)>> {
        let sql = format!(
            "SELECT number, id, name FROM {table} CROSS JOIN players ON id = player WHERE number > ? ORDER BY number"
        );
        self.read(|| self.rows(&sql, [number], |row| Ok((row.get("number")?, member(row)?))))
    }

    fn players_where(&self, condition: &str, values: impl Params) -> Query<Vec<Player>> {
        self.rows(
            &format!("SELECT id, name FROM players WHERE {condition}"),
            values,
            member,
        )
    }

    /// For an id that another row refers to.
    pub(crate) fn player_by_id(&self, id: PlayerId) -> Query<Player> {
        let player = self.players_where("id = ?", [id.0])?.pop();
        player.ok_or_else(|| invalid_value("a player is missing"))
    }

    /// The player's id. One who is new to the league is enrolled, whatever their name looks like: that is for the
    /// service to refuse beforehand, so that no game is lost for it once it has been played.
    pub(crate) fn enrol(&self, player: &Player) -> Query<PlayerId> {
        // Another program may have removed the player since their id was read.
        if let Some(id) = player.id()
            && !self.players_where("id = ?", [id.0])?.is_empty()
        {
            return Ok(id);
        }
        match self.value(
            "SELECT id FROM players WHERE key = ?",
            [player.name().key()],
        )? {
            Some(id) => Ok(PlayerId(id)),
            None => self.insert_player(player.name()),
        }
    }

    fn insert_player(&self, name: &Name) -> Query<PlayerId> {
        let sql = "INSERT INTO players (name, key, likeness) VALUES (?, ?, ?)";
        Ok(PlayerId(self.insert(
            sql,
            (name.as_str(), name.key(), appearance(name)),
        )?))
    }
}

fn member(row: &Row) -> Query<Player> {
    columns::player(row, Level::default())
}
