//! What lets a browser be a player: its cookie, or a one-time link. Only their hashes are stored.

use battleship_table::{GameError, Player, PlayerId};
use jiff::{SignedDuration, Timestamp};
use rusqlite::Params;
use sha2::{Digest, Sha256};

use super::error::LeagueError;
use super::store::League;

/// How long a one-time link lasts.
pub const LINK_HOURS: i64 = 24;

/// The unguessable text of a cookie or a link.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Secret(pub String);

impl Secret {
    pub fn new() -> Result<Self, getrandom::Error> {
        Ok(Self(format!(
            "{:016x}{:016x}",
            getrandom::u64()?,
            getrandom::u64()?
        )))
    }

    fn hash(&self) -> Vec<u8> {
        Sha256::digest(&self.0).to_vec()
    }
}

impl League {
    /// Lets the browser with this cookie be the player, for good.
    pub fn add_cookie(&self, cookie: &Secret, player: &Player) -> Result<(), LeagueError> {
        self.add_pass(cookie, player, None)
    }

    pub fn add_link(
        &self,
        link: &Secret,
        player: &Player,
        now: Timestamp,
    ) -> Result<(), LeagueError> {
        self.write(|| self.execute("DELETE FROM passes WHERE expires < ?", [now.as_second()]))?;
        self.add_pass(
            link,
            player,
            Some(now + SignedDuration::from_hours(LINK_HOURS)),
        )
    }

    pub fn cookie_holder(&self, cookie: &Secret) -> Result<Option<Player>, LeagueError> {
        let sql = "SELECT player FROM passes WHERE hash = ? AND expires IS NULL";
        self.pass_holder(sql, [cookie.hash()])
    }

    /// Whom a link is for, without using it up.
    pub fn link_holder(
        &self,
        link: &Secret,
        now: Timestamp,
    ) -> Result<Option<Player>, LeagueError> {
        let sql = "SELECT player FROM passes WHERE hash = ? AND expires > ?";
        self.pass_holder(sql, (link.hash(), now.as_second()))
    }

    pub fn use_link(&self, link: &Secret, now: Timestamp) -> Result<Option<Player>, LeagueError> {
        let sql = "DELETE FROM passes WHERE hash = ? AND expires > ? RETURNING player";
        self.pass_holder(sql, (link.hash(), now.as_second()))
    }

    fn add_pass(
        &self,
        secret: &Secret,
        player: &Player,
        expires: Option<Timestamp>,
    ) -> Result<(), LeagueError> {
        if !player.is_human() {
            return Err(GameError::NotHuman.into());
        }
        self.write(|| {
            let values = (
                secret.hash(),
                self.enrol(player)?.0,
                expires.map(Timestamp::as_second),
            );
            self.execute("INSERT INTO passes VALUES (?, ?, ?)", values)?;
            Ok(())
        })
    }

    fn pass_holder(&self, sql: &str, values: impl Params) -> Result<Option<Player>, LeagueError> {
        self.attempt(|| match self.value(sql, values)? {
            Some(id) => Ok(Some(self.player_by_id(PlayerId(id))?)),
            None => Ok(None),
        })
    }
}
