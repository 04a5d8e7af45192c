//! The league enrols players.

use battleship_engine::Level;
use battleship_rules::{Coordinates, Name, excerpt};
use battleship_table::likeness::{check_new_name, likeness, visible};
use battleship_table::{GameError, Player, PlayerId};
use rusqlite::params;

use super::columns;
use super::error::{LeagueError, QueryError, nonsense};
use super::settings::Setting;
use super::store::League;

/// A player, with how many games they have.
pub struct Member {
    pub player: Player,
    pub games: u32,
}

impl League {
    /// Enrols a human.
    pub fn add_player(&self, name: &str) -> Result<Player, LeagueError> {
        let player = Player::human(name)?;
        self.write(|| {
            self.check_name(player.name(), None)?;
            let id = self.enrol(&player)?;
            Ok(player.with_id(id))
        })
    }

    /// The member who has this player's name, or else the player as they are, if a newcomer may have that name.
    pub fn admit(&self, player: &Player) -> Result<Player, LeagueError> {
        if !player.is_human() {
            return Ok(player.clone());
        }
        self.attempt(|| {
            // This comes first, or a name that another program enrolled in between would be called taken.
            let as_a_newcomer = self.check_name(player.name(), None);
            match self.holder_of(player.name())? {
                Some(id) => self.player_by_id(id),
                None => as_a_newcomer.map(|()| player.clone()),
            }
        })
    }

    /// Removes a player who has no games.
    pub fn remove_player(&self, name: &str) -> Result<Player, LeagueError> {
        self.write(|| {
            let player = self.player(name)?;
            let id = player.id().map(|id| id.0);
            let name = player.name().clone();
            if let Some(games @ 1..) =
                self.value("SELECT count(*) FROM seats WHERE player = ?", [id])?
            {
                return Err(LeagueError::HasGames { name, games }.into());
            }
            let sql = "SELECT EXISTS (SELECT 1 FROM rooms WHERE host = ?1 OR guest = ?1)";
            if self.value(sql, [id])? == Some(true) {
                return Err(LeagueError::Seated(name).into());
            }
            self.execute("DELETE FROM players WHERE id = ?", [id])?;
            Ok(player)
        })
    }

    /// Every member, by name. The computer is one once it has played.
    pub fn players(&self) -> Result<Vec<Member>, LeagueError> {
        let sql = "SELECT id, name, (SELECT count(*) FROM seats WHERE player = id) AS games FROM players ORDER BY key";
        self.attempt(|| {
            self.rows(sql, [], |row| {
                Ok(Member {
                    player: columns::player(row, Level::default())?,
                    games: row.get("games")?,
                })
            })
        })
    }

    pub fn player(&self, name: &str) -> Result<Player, LeagueError> {
        let missing = || LeagueError::NoSuchPlayer(excerpt(name, 30));
        let name: Name = name.parse().map_err(|_| missing())?;
        self.attempt(|| {
            let id = self.holder_of(&name)?.ok_or_else(missing)?;
            self.player_by_id(id)
        })
    }

    pub fn rename_player(&self, player: &Player, new_name: &str) -> Result<Player, LeagueError> {
        let renamed = Player::human(new_name)?;
        if !player.is_human() {
            return Err(GameError::NotHuman.into());
        }
        self.write(|| {
            let id = self.enrol(player)?;
            let name = renamed.name();
            // A name that is stored stays its holder's, in any letter case.
            if self.holder_of(name)? != Some(id) {
                self.check_name(name, Some(id))?;
            }
            self.execute(
                "UPDATE players SET name = ?, key = ?, likeness = ? WHERE id = ?",
                (name.as_str(), name.key(), likeness(name), id.0),
            )?;
            // The terminal goes on offering this player, under their new name.
            self.execute(
                "UPDATE settings SET value = ? WHERE key = ? AND value = ?",
                [name.as_str(), Setting::Name.key(), player.name().as_str()],
            )?;
            Ok(renamed.with_id(id))
        })
    }

    /// How a player likes boards to be labelled, if they have said.
    pub fn labels(&self, player: &Player) -> Result<Option<Coordinates>, LeagueError> {
        self.attempt(|| {
            let id = self.id_of(player)?.map(|id| id.0);
            let sql = "SELECT labels FROM players WHERE id = ?";
            Ok(self
                .row(sql, [id], |row| columns::json(row, "labels"))?
                .flatten())
        })
    }

    pub fn set_labels(
        &self,
        player: &Player,
        style: Option<Coordinates>,
    ) -> Result<(), LeagueError> {
        self.write(|| {
            let values = (columns::to_json(&style)?, self.enrol(player)?.0);
            self.execute("UPDATE players SET labels = ? WHERE id = ?", values)?;
            Ok(())
        })
    }

    pub(super) fn player_by_id(&self, id: PlayerId) -> Result<Player, QueryError> {
        let sql = "SELECT id, name FROM players WHERE id = ?";
        let player = self.row(sql, [id.0], |row| columns::player(row, Level::default()))?;
        player.ok_or_else(|| nonsense("a player is missing"))
    }

    /// The player's id, if they or their name are in the league.
    pub(super) fn id_of(&self, player: &Player) -> Result<Option<PlayerId>, QueryError> {
        match player.id() {
            Some(id) => Ok(Some(id)),
            None => self.holder_of(player.name()),
        }
    }

    /// The player's id. One who is new to the league is enrolled, whatever their name looks like: that is for
    /// [`League::admit`] to refuse beforehand, so that no game is lost for it once it has been played.
    pub(super) fn enrol(&self, player: &Player) -> Result<PlayerId, QueryError> {
        if let Some(id) = self.id_of(player)? {
            return Ok(id);
        }
        let name = player.name();
        let sql = "INSERT INTO players (name, key, likeness) VALUES (?, ?, ?)";
        let id = self.insert(sql, (name.as_str(), name.key(), likeness(name)))?;
        Ok(PlayerId(id))
    }

    /// Refuses a name that is, or looks like, that of anyone but the member who is to have it.
    fn check_name(&self, name: &Name, taker: Option<PlayerId>) -> Result<(), QueryError> {
        // Outside Latin, a name's likeness can change with its letter case, which its key does not.
        let tidied = visible(name).parse().unwrap_or_else(|_| name.clone());
        let sql = "SELECT name FROM players WHERE (likeness = ? OR key IN (?, ?)) AND id IS NOT ?";
        let values = params![
            likeness(name),
            name.key(),
            tidied.key(),
            taker.map(|id| id.0)
        ];
        let taken = self.rows(sql, values, |row| columns::text(row, "name"))?;
        Ok(check_new_name(name, &taken).map_err(LeagueError::from)?)
    }

    fn holder_of(&self, name: &Name) -> Result<Option<PlayerId>, QueryError> {
        let id = self.value("SELECT id FROM players WHERE key = ?", [name.key()])?;
        Ok(id.map(PlayerId))
    }
}
